import css from "../scripts/debugger/debugger.css";
import { DebuggerPanel } from "../scripts/debugger/panel";

document.head.appendChild(document.createElement("style")).textContent = css;
globalThis.pygamesDebugger = (host) => new DebuggerPanel(host);
