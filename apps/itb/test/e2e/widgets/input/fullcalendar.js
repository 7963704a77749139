import { Calendar } from "@fullcalendar/core";
import interaction from "@fullcalendar/interaction";
import timeGrid from "@fullcalendar/timegrid";

const calendar = new Calendar(document.querySelector("main"), {
  plugins: [timeGrid, interaction],
  initialDate: "2031-02-03",
  timeZone: "UTC",
  slotMinTime: "08:00",
  slotMaxTime: "16:00",
  allDaySlot: false,
  height: "auto",
  editable: true,
  events: [{ id: "survey", title: "Hull survey", start: "2031-02-03T10:00", end: "2031-02-03T11:00" }],
});
calendar.render();

window.state = () => {
  const { startStr, endStr } = calendar.getEventById("survey");
  return { start: startStr, end: endStr };
};
