import IMask from "imask";
import Inputmask from "inputmask";

document.querySelector("main").innerHTML = `
  <p><label>Phone <input id="phone"></label></p>
  <p><label>Amount <input id="amount"></label></p>
  <p><label>Card <input id="card"></label></p>
  <p><label>Expiry <input id="expiry"></label></p>`;

const byId = (id) => document.getElementById(id);
const phone = IMask(byId("phone"), { mask: "+1 (000) 000-0000", lazy: false });
const amount = IMask(byId("amount"), { mask: Number, thousandsSeparator: ",", radix: ".", padFractionalZeros: true });
const card = new Inputmask("9999 9999 9999 9999").mask(byId("card"));
const expiry = new Inputmask("99/99").mask(byId("expiry"));

window.state = () => ({
  phone: phone.unmaskedValue,
  amount: amount.typedValue,
  card: card.unmaskedvalue(),
  expiry: expiry.unmaskedvalue(),
});
