export * from "../loader/text";
