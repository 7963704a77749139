import { createApp, reactive } from "vue/dist/vue.esm-bundler.js";

const form = reactive({ town: "Old", lazy: "", count: 0, toppings: [], days: [], sent: null });
window.state = () => JSON.parse(JSON.stringify(form));

createApp({
  setup: () => ({ form }),
  template: `
    <form @submit.prevent="form.sent = form.town" style="display: grid; gap: 8px; width: 400px">
      <label>Town <input v-model="form.town"></label>
      <label>Street <input v-model.lazy="form.lazy"></label>
      <label>Count <input type="number" v-model="form.count"></label>
      <label v-for="each in ['Olives', 'Capers']"><input type="checkbox" :value="each" v-model="form.toppings"> {{ each }}</label>
      <label>Days <select multiple v-model="form.days"><option v-for="day in ['Mon', 'Tue', 'Wed']">{{ day }}</option></select></label>
      <button>Order</button>
    </form>`,
}).mount("main");
