export * from "../../../../target/game/allclear.js";
