import { showPanel } from "../panel.js";
import { ClubPage } from "./clubPage.js";

// The page sends no messages of its own, but a replay's player needs a host that can save its pictures.
showPanel("club", ClubPage, () => () => undefined);
