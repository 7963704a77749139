import { Cascader, Form, Modal, Select, Slider, TreeSelect } from "antd";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";

const users = Array.from({ length: 200 }, (_, index) => ({ value: `u${index}`, label: `User ${index}` }));
const branch = (label, ...names) => ({
  label,
  value: label,
  children: names.map((name) => ({ label: name, value: `${label}/${name}` })),
});
const places = [branch("America", "Georgia", "Ohio"), branch("Europe", "Norway", "Georgia")];

function Sheet() {
  const [form] = Form.useForm();
  window.state = () => ({ ...form.getFieldsValue(), closed: window.closedSheet === true });
  return (
    <Modal open title="New task" onCancel={() => Object.assign(window, { closedSheet: true })}>
      <Form form={form}>
        <Form.Item name="owner" label="Owner">
          <Select options={users} />
        </Form.Item>
        <Form.Item name="reviewer" label="Reviewer">
          <Select options={users} showSearch={{ optionFilterProp: "label" }} />
        </Form.Item>
        <Form.Item name="watchers" label="Watchers">
          <Select options={users} mode="multiple" />
        </Form.Item>
        <Form.Item name="place" label="Place">
          <Cascader options={places} />
        </Form.Item>
        <Form.Item name="office" label="Office">
          <TreeSelect treeData={places} />
        </Form.Item>
        <Form.Item name="effort" label="Effort">
          <Slider />
        </Form.Item>
      </Form>
    </Modal>
  );
}

flushSync(() => createRoot(document.querySelector("main")).render(<Sheet />));
