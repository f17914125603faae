import { loadWords, t } from "../lib/i18n.js";
import { showMessage } from "../parts/waiting.js";

await loadWords("not_found");
document.title = t("not_found.title");
showMessage(t("not_found.title"), t("not_found.advice"));
