import { Cases } from "../../cases/cases.js";
import { showPanel } from "../panel.js";

// The page's default settings stand, and it has no sheet to insert into.
showPanel("cases", Cases, () => () => undefined);
