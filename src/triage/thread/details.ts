import { MINUTE } from "../../common/time.js";
import { cameAfter, isFormerId } from "./comment-ids.js";
import {
  type Conversation,
  diagnosisComment,
  reporterReplies,
  type TimelineEvent,
  type UserComment,
} from "./conversation.js";
import type { MarkerOf } from "./marker.js";

export type Asked = MarkerOf<"diagnosis">["asked"];

const LONGEST_READ = 4000;
/** Output, a picture or a file, also of a kind that no question names. */
const PASTED =
  /```|~~~|^ {4}\S|\d\d:\d\d:\d\d|\b(?:error|failed|fatal|panic)\b[^\n.]{0,80}[:=]|"level"|<img\b|https?:\/\//im;
const NOT =
  "(?:can['’]?t|cannot|can not|couldn['’]t|unable to|not (?:able|allowed|permitted|possible) to|won['’]t be able to|no way to|no longer|(?:do|did)(?:n['’]?t| not))";
const GIVE = "(?:get|give|share|provide|post|paste|attach|send|access|collect|retrieve|recover|reproduce|have|keep)";
const REFUSES = new RegExp(
  String.raw`\b${NOT}(?: \w+){0,2} ${GIVE}\b(?! (?:the )?time\b)|\b(?:have|has|there (?:are|is|were|was)) no (?:\w+ )?(?:access|logs?|output)\b|\blost access\b|\b(?:logs?|clusters?|nodes?|pods?|machines?|they|it)(?: \w+){0,3} (?:gone|lost|deleted|destroyed|rotated|torn down|confidential)\b`,
  "i",
);
const POSTPONES =
  /['’]ll\b|\b(?:will|going to|tomorrow|tonight|today|later|yet|soon|until|(?:right|for) now|at the moment|(?:this|next) week|(?:mon|tues|wednes|thurs|fri)day)\b/i;

/** The bot's questions stand: no evidence has come, and the reporter hasn't said that they can't give it. */
export function awaitsDetails(conversation: Conversation, asked: Asked): boolean {
  if (!asked || asked.settled) return false;
  const botComment = diagnosisComment(conversation);
  // Questions that are about to be posted have no answer.
  if (!botComment) return true;
  const { after, at } = asked;
  const isLater = (reply: UserComment) =>
    at && isFormerId(after, conversation) ? reply.createdAt > at : cameAfter(reply, after, botComment, conversation);
  return !reporterReplies(conversation).some((reply) => isLater(reply) && isAnswer(reply));
}

/** The label came with those questions, so a reply that is no answer leaves it on. */
export function isStillAsking({ byBot, at }: TimelineEvent, conversation: Conversation): boolean {
  const botComment = diagnosisComment(conversation);
  // Other workflows add labels under the Action's identity.
  const cameWithThem = botComment && byBot && at <= botComment.updatedAt + MINUTE;
  return Boolean(cameWithThem) && awaitsDetails(conversation, botComment?.marker.asked);
}

function isAnswer({ rest }: UserComment): boolean {
  // A reply by email quotes the questions.
  const own = rest.slice(0, LONGEST_READ).replace(/^>.*|^On .*wrote:\s*$/gm, "");
  return PASTED.test(own) || (REFUSES.test(own) && !POSTPONES.test(own));
}
