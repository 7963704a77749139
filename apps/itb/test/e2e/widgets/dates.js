import "flatpickr/dist/flatpickr.css";
import "jquery-ui/dist/themes/base/jquery-ui.css";
import flatpickr from "flatpickr";
import $ from "./jquery.js";
import "jquery-ui/dist/jquery-ui.js";

document.querySelector("main").innerHTML = `
  <p><label>Arrival <input id="arrival" value="03/10/2031"></label></p>
  <p><label>Departure <input id="departure"></label></p>
  <p><label>Birthday <input id="birthday"></label></p>`;

$("#arrival").datepicker();
const departure = flatpickr("#departure", { defaultDate: "2031-03-20" });
const birthday = flatpickr("#birthday", { allowInput: true });

const day = (date) => (date ? flatpickr.formatDate(date, "Y-m-d") : null);
window.state = () => ({
  arrival: day($("#arrival").datepicker("getDate")),
  departure: day(departure.selectedDates[0]),
  birthday: day(birthday.selectedDates[0]),
});
