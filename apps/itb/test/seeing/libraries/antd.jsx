import { Checkbox, Form, Pagination, Radio, Segmented, Select, Slider, Switch } from "antd";
import { createRoot } from "react-dom/client";

const PORTS = ["Oslo", "Lima", "Cork"].map((value) => ({ value }));

function Booking() {
  const [form] = Form.useForm();
  window.state = () => form.getFieldsValue();
  const initial = {
    port: "Lima",
    stops: ["Oslo", "Cork"],
    seats: 30,
    paid: true,
    alerts: false,
    deck: "Upper",
    span: "Week",
  };
  return (
    <Form form={form} initialValues={initial} style={{ width: 600 }}>
      <Form.Item label="Owner" name="owner">
        <Select options={PORTS} />
      </Form.Item>
      <Form.Item label="Port" name="port">
        <Select options={PORTS} />
      </Form.Item>
      <Form.Item label="Stops" name="stops">
        <Select mode="multiple" options={PORTS} />
      </Form.Item>
      <Form.Item label="Seats" name="seats">
        <Slider ariaLabelForHandle="Seats" />
      </Form.Item>
      <Form.Item name="paid" valuePropName="checked">
        <Checkbox>Paid</Checkbox>
      </Form.Item>
      <Form.Item label="Alerts" name="alerts">
        <Switch />
      </Form.Item>
      <Form.Item name="deck">
        <Radio.Group optionType="button" options={["Upper", "Lower"]} />
      </Form.Item>
      <Form.Item name="span">
        <Segmented options={["Day", "Week"]} />
      </Form.Item>
      <Pagination defaultCurrent={2} total={40} />
    </Form>
  );
}

createRoot(document.querySelector("main")).render(<Booking />);
