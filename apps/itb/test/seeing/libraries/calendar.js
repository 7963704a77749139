import { Calendar } from "@fullcalendar/core";
import dayGrid from "@fullcalendar/daygrid";
import timeGrid from "@fullcalendar/timegrid";

const calendar = new Calendar(document.querySelector("main"), {
  plugins: [dayGrid, timeGrid],
  initialView: "timeGridWeek",
  initialDate: "2031-01-15",
  height: 700,
  headerToolbar: { left: "prev,next", center: "title", right: "dayGridMonth,timeGridWeek,timeGridDay" },
  events: [
    { title: "Standup", start: "2031-01-13T09:00" },
    { title: "Dentist", start: "2031-01-15T11:00", url: "#dentist" },
    { title: "Launch", start: "2031-01-17T08:00" },
    { title: "Regatta", start: "2031-01-16" },
  ],
});
calendar.render();
window.calendar = calendar;
window.state = () => calendar.getEvents().map(({ title, startStr }) => [title, startStr.slice(0, 10)]);
