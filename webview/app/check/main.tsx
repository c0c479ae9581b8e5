import { render } from "preact";
import { startService } from "../service.js";
import { showShell } from "../shell.js";
import { CheckPage } from "./checkPage.js";

startService();
render(<CheckPage />, showShell("check"));
