import "@shoelace-style/shoelace/dist/themes/light.css";
import "@shoelace-style/shoelace/dist/components/button/button.js";
import "@shoelace-style/shoelace/dist/components/checkbox/checkbox.js";
import "@shoelace-style/shoelace/dist/components/input/input.js";
import "@shoelace-style/shoelace/dist/components/option/option.js";
import "@shoelace-style/shoelace/dist/components/select/select.js";
import "@shoelace-style/shoelace/dist/components/switch/switch.js";
import "@shoelace-style/shoelace/dist/components/textarea/textarea.js";

document.querySelector("main").innerHTML = `
  <form style="display: grid; gap: 12px; width: 400px">
    <sl-input id="guest" name="guest" label="Guest" value="Old"></sl-input>
    <sl-textarea name="wishes" label="Wishes"></sl-textarea>
    <sl-select id="room" name="room" label="Room">
      <sl-option value="single">Single</sl-option><sl-option value="suite">Garden suite</sl-option>
    </sl-select>
    <sl-checkbox id="breakfast" name="breakfast">Breakfast</sl-checkbox>
    <sl-switch name="parking" checked>Parking</sl-switch>
    <sl-button type="submit">Book</sl-button>
  </form>`;

const form = document.querySelector("form");
let sent = false;
form.addEventListener("submit", (event) => {
  event.preventDefault();
  sent = true;
});
window.state = () => ({ ...Object.fromEntries(new FormData(form)), sent });
