import Chart from "chart.js/auto";

const main = document.querySelector("main");
main.style.width = "700px";
const data = { labels: ["Bergen", "Lisbon", "Halifax"], datasets: [{ label: "Harbour dues", data: [120, 45, 80] }] };
const chart = new Chart(main.appendChild(document.createElement("canvas")), {
  type: "bar",
  data,
  options: { animation: false },
});
window.state = () => chart.data.labels.map((label, index) => [label, chart.scales.x.getPixelForTick(index) + 8]);
