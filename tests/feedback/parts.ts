// Gives test_parts.py what the class page is built from.

import { CodeView } from "../../site/scripts/feedback/code-view";
import { feedbackFile, readFeedback } from "../../site/scripts/feedback/format";
import { showHistory } from "../../site/scripts/history/playback";
import { readHistoryFile } from "../../site/scripts/project/history-file";

Object.assign(globalThis, { CodeView, feedbackFile, readFeedback, showHistory, readHistoryFile });
