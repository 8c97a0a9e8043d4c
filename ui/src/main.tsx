import { render } from "preact";
import { Page } from "./kit";

const root = document.getElementById("app");
if (root) render(<Page title="Sixfold Chess">Chess for two to six players.</Page>, root);
