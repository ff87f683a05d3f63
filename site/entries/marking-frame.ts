import { serveMarking } from "../scripts/marking/frame";

addEventListener("message", ({ ports }) => serveMarking(ports[0]), { once: true });
