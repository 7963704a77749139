import { render } from "preact";
import { connect } from "./connection.ts";
import { App } from "./shell/App.tsx";

connect();
render(<App />, document.body);
