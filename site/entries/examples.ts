import { ExampleTable } from "../scripts/examples/table";

globalThis.pygamesExamples = ExampleTable;
