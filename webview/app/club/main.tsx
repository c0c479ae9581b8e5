import { render } from "preact";
import { showShell } from "../shell.js";
import { ClubPage } from "./clubPage.js";

render(<ClubPage />, showShell("club"));
