import config from "../../crates/allclear-cli/playground/playwright.config.js";

export default { ...config, testDir: "tests/browser" };
