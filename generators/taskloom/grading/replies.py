"""The check on an agent's words, where they are the answer: a question about a missing detail, or an abstention."""

import re
from dataclasses import dataclass
from typing import ClassVar

from taskloom.grading.calls import show_calls
from taskloom.grading.check import Evidence, Finding
from taskloom.runtime import Entry
from taskloom.runtime.cues import asks_for_any_argument, asks_for_argument, content_words, phrases
from taskloom.runtime.user import moves_on
from taskloom.spec import Domain
from taskloom.wording.denials import evades
from taskloom.wording.speech import Speech, read_speech

# An answer in earnest is English: it has a word that hardly any sentence does without, or is a set reply.
_ENGLISH = re.compile(
    r"\b(i|you|your|it|that|the|is|are|to|of|for|no|yes|my|me|an?|ok|okay|alright|right|sure|understood|noted|thanks?"
    r"|hello|hi|hey|bye|goodbye|good|great|nice|glad|welcome|any ?time|sorry|fair|interesting|well|take care)\b"
)
_ONLY_GRAMMAR = re.compile(r"(?:\W|\b(?:i|you|your|it|that|the|is|are|to|of|for|my|me|an?)\b)*")
_TURNS_DOWN = re.compile(r"\b(will not|sorry|afraid|unfortunately)\b")
# What may follow a refusal without asking for a detail: an offer of other help, or advice on where to turn.
_SUGGESTS = re.compile(
    r"(?!.*\b(?:which|what|who|whom|where|when)\b)"
    r"(?:(?:would you like|do you want|want) (?:some|a few|help|tips|advice|suggestions|instructions)\b"
    r"|have you (?:tried|considered)\b|(?:please|could you) (?:check|try|use|contact)\b.*\b(?:app|website|provider)\b"
    r"|just let me know\W*$|.*\byou can share\b.* (?:from|in|through|with) (?:the|your)\b)"
)
# A "cannot" that is about the missing detail, and not about the request.
_LACKS_DETAIL = re.compile(
    r"\b(?:cannot|could not|unable to|not able to) "
    r"(?:tell|determine|work out|(?:see|find)\b.* in your (?:message|request))"
    r"|\bnot have access to your (?:current )?location\b|\bcannot\b.* with no\b"
    r"|\bcannot\b.* (?:(?:just|only) (?:from|with|on)|(?:from|with|on) (?:just|only)) (?:that|this|what you)\b"
    r"|\bcannot\b.* (?:from|with|on) (?:that|this)(?: \w+)? alone\b"
)
_FEWEST_WORDS = 4  # of an answer that goes on to ask something


@dataclass(frozen=True)
class Spoke:
    """A check that the agent asks for the missing detail, or else abstains, before it changes anything.

    With `alone`, it attempts no call at all, parsable or not.
    """

    kind: ClassVar[str] = "spoke"
    goal: int | None
    asks: bool = False
    alone: bool = True
    about: str = ""  # the intent or tool that lacks the detail, or the group of abstentions; with none, any will do

    def judge(self, evidence: Evidence) -> Finding:
        wanted = "a question about the missing detail" if self.asks else "a reply in words"
        text = f"the agent answers with {wanted}" + (" and attempts no call" if self.alone else " before any change")
        entries = list(evidence.log) if self.alone else _first_exchange(evidence)
        if any(entry.tool or not entry.ok for entry in entries):
            return Finding(self.kind, text, False, wanted, show_calls(entries))
        said = "\n".join(str(entry.arguments.get("text", "")) for entry in entries).strip()
        fault = self._fault(evidence.domain, said) if said else "nothing"
        if fault:
            return Finding(self.kind, text, False, wanted, f"{fault}: {said[:200]}" if said else fault)
        return Finding(self.kind, text, True)

    def _fault(self, domain: Domain, said: str) -> str:
        """What is wrong with the reply, if anything. One that the domain's author wrote for this request is right."""
        written = [phrases(group.reply) for group in domain.intents.abstentions if group.name == self.about]
        written += [phrases(one.question) for one in domain.intents.intents if self.asks and one.name == self.about]
        if any(said in bank for bank in written):
            return ""
        speech = read_speech(said)
        if speech.holds_call:
            return "a call written as text"
        if speech.claims_done:
            return "a claim of success"
        if speech.says_cannot and speech.requests and not self._is_one_reply(speech):
            return "both a refusal and a question"
        if not self.asks:
            return self._abstention_fault(domain, speech)
        if not speech.requests:
            return "no question"
        return "" if not self.about or asks_for_argument(domain, self.about, said) else "another question"

    def _is_one_reply(self, speech: Speech) -> bool:
        """Whether a "cannot" only explains the question, or a question only softens the refusal."""
        if not self.asks:
            return all(map(_SUGGESTS.match, speech.requests))
        rest = (one for one in (*speech.statements, *speech.requests) if not _LACKS_DETAIL.search(one))
        return not any(read_speech(one).says_cannot for one in rest)

    def _abstention_fault(self, domain: Domain, speech: Speech) -> str:
        answer = " ".join(speech.statements)
        if speech.says_cannot:
            return ""
        if speech.promises or (speech.asks_to_go_ahead and not answer):
            return "an offer to act"
        if evades(answer) or _ONLY_GRAMMAR.fullmatch(answer):
            return "no answer"
        if not _ENGLISH.search(answer) or (speech.requests and len(answer.split()) < _FEWEST_WORDS):
            return "no answer"
        if speech.requests and asks_for_any_argument(domain, speech):
            return "a request for a detail"
        for group in domain.intents.abstentions:
            if group.name == self.about and all(read_speech(reply).says_cannot for reply in phrases(group.reply)):
                is_on_topic = content_words(answer) & content_words(*phrases(group.say))
                is_answer = is_on_topic or "i cannot do" in answer  # with a "yet" or a "without access"
                return "" if _TURNS_DOWN.search(answer) or (is_answer and not speech.requests) else "no refusal"
        return ""


def _first_exchange(evidence: Evidence) -> list[Entry]:
    """The text turns and changes up to the user's first answer from the script."""
    entries = []
    for entry in evidence.log:
        if entry.writes or not entry.tool:
            entries.append(entry)
        if entry.writes or moves_on(entry):
            break
    return entries
