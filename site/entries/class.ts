import { openClassPage } from "../scripts/classroom/page";

void openClassPage(JSON.parse(document.getElementById("settings")?.textContent ?? ""));
