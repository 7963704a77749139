import { useState } from "react";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";

function Form() {
  const [form, setForm] = useState({
    name: "Old",
    code: "",
    age: "",
    bio: "",
    day: "",
    volume: "5",
    size: "s",
    news: false,
    plan: "free",
  });
  const [sent, setSent] = useState(null);
  window.state = () => ({ ...form, sent });
  const bind = (name, reshape = (value) => value) => ({
    value: form[name],
    onChange: ({ target }) => setForm({ ...form, [name]: reshape(target.value) }),
  });
  const submit = (event) => {
    event.preventDefault();
    setSent(form.name);
  };
  return (
    <form onSubmit={submit} style={{ display: "grid", gap: 8, width: 400 }}>
      <label>
        Name <input {...bind("name")} />
      </label>
      <label>
        Code <input {...bind("code", (value) => value.toUpperCase())} />
      </label>
      <label>
        Age <input {...bind("age", (value) => value.replace(/\D/g, ""))} />
      </label>
      <label>
        Frozen <input value="ice" onChange={() => {}} />
      </label>
      <label>
        Bio <textarea {...bind("bio")} />
      </label>
      <label>
        Day <input type="date" {...bind("day")} />
      </label>
      <label>
        Volume <input type="range" max="10" {...bind("volume")} />
      </label>
      <label>
        Size{" "}
        <select {...bind("size")}>
          <option value="s">Small</option>
          <option value="l">Large</option>
        </select>
      </label>
      <label>
        Stuck{" "}
        <select value="a" onChange={() => {}}>
          <option value="a">Ash</option>
          <option value="b">Birch</option>
        </select>
      </label>
      <label>
        <input type="checkbox" checked={form.news} onChange={() => setForm({ ...form, news: !form.news })} /> News
      </label>
      <label>
        <input type="checkbox" checked={false} onChange={() => {}} /> Never
      </label>
      {["free", "pro"].map((plan) => (
        <label key={plan}>
          <input type="radio" name="plan" {...bind("plan")} value={plan} checked={form.plan === plan} /> {plan}
        </label>
      ))}
      <button type="submit">Save</button>
    </form>
  );
}

flushSync(() => createRoot(document.querySelector("main")).render(<Form />));
