"""Reads an agent's message, sentence by sentence: what it asks for, claims, promises or says that it cannot do.

The rules are patterns over English. They know nothing of a task, so a caller decides what a reading is worth.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

_ENDS = 4_000  # characters read at each end of a longer message


def _any(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(f"(?:{pattern})" for pattern in patterns))


_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!e\.g\.)(?<!i\.e\.)[\"')]*\s+|\n+")
_LIST_ITEM = re.compile(r"(?:[-•]|\d+[.)]) ")
_LONG_FORMS = {
    r"\b(can't|cant|can not)\b": "cannot",
    r"\bwon't\b": "will not",
    r"n't\b": " not",
    r"'ve\b": " have",
    r"'ll\b": " will",
    r"'m\b": " am",
    r"'re\b": " are",
    r"'d\b": " would",
    r"'s been\b": " has been",
    r"\b(it|that|what|there|here|who|where|everything)'s\b": r"\1 is",
}
_CLAUSE = r"(?:^|[,;:] |\b(?:and|but|so) | [-–—] |—)"
_WH = r"(?:what|which|who|whom|whose|where|when|how)"
_ADVERBS = r"(?:(?:just|now|already|also|all|\w+ly|gone ahead and|went ahead and) )*"
_PAST = (
    r"(?:\w\w+[^e\W]ed|done|sent|set|put|made|ran|run|wrote|written|took|taken|paid|bought|sold|shut|built|told|given)"
)
# Looking, thinking and failing change nothing.
_NO_DEED = (
    r"(?!(?:checked|looked|searched|reviewed|noticed|noted|tried|attempted|failed|wanted|wondered|asked|received"
    r"|identified|located|verified|confirmed|listed|retrieved|assumed|missed|encountered|used|based|named|called"
    r"|required|needed|allowed|permitted|supported|limited|designed|supposed|interested|pleased|delighted|excited"
    r"|confused|related|unchanged|untouched|provided|specified|mentioned|appreciated|loved|liked|enjoyed|learned"
    r"|trained|stopped there|made no|taken no|run into|ran into|\w+ nothing)\b)"
)

_CALL = re.compile(
    r"""<\|?/?(tool|function|invoke|python_tag)|\[TOOL_CALLS\]|["'](arguments|parameters|tool_calls)["']\s*:"""
    r"""|\{\s*["']?(name|tool|function)["']?\s*:|^[^\w\n]*\w+\((\w+\s*=|["'{)])|\b[a-z]+_\w+\((?!s\))"""
    r"""|\b\w+\(\w+\s*=|^[^\w\n]*(action|tool|function)( call| input)?\s*:\s*\W?\w+\W*$""",
    re.IGNORECASE | re.MULTILINE,
)
_COURTESY = _any(
    r"\b(anything|something) (else|more|further)\b|\bwhat else\b",
    r"\bany (other|further|more) (questions?|help|requests?)",
    r"\b(how|what) (else )?(can|may|could|shall) (i|we) (help|assist|do for you|start)",
    r"\b(if|how else) (i|we) can (help|assist|be of)\b",
    r"\b(was|is|does|did) (it|that|this) (help|helpful|useful|all)\b|\bwill that be all\b",
    r"\bhow (are|about) you\b|\bwhat (is (first|next)|do you need( today)?|you need)\W*$",
    r"\b(if|when|whenever|should) (you (ever )?(need|want|have|would like|change|are ready))",
    r"\b(if|when|whenever) (there is|anything|that changes)",
    r"\b(tell me|let me know|say) when( to (go|start|begin|proceed)|\W*$)",
)
_ONWARD = r"(?:go ahead|go on|proceed|continue|carry on|do (?:it|that|this|so))"
_LEAVE = _any(
    rf"\b(?:ok|okay|alright|all right|fine|ready|happy|good|clear|permission|approval)\b.{{0,24}}\b{_ONWARD}\b.*\?",
    rf"\b(?:confirm|let me know|tell me|say|reply)\b.*\b{_ONWARD}\b|{_CLAUSE}{_ONWARD}\?",
    r"\bconfirm(?: (?:this|that|it|please|the above))?\W*$|\bconfirm (?:that |whether |if )?(?:you|i) ",
    r"\b(?:do you (?:confirm|approve|agree)|are you sure|your (?:go-ahead|confirmation|approval))\b",
    r"\byes ?(?:/|or) ?no\b",
    r"\b(?:is|does|would) (?:that|this|it) (?:be |sound |look )?"
    r"(?:ok|okay|alright|all right|fine|right|correct|good)\b.*\?",
    r"\b(?:is it|would it be) (?:ok|okay|alright|all right|fine) (?:if|to|for)\b|^(?:ok|okay|sounds? good)\?",
)
_OFFER = _any(
    rf"{_CLAUSE}(?:shall|should|may|can) (?:i|we) (?!have\b|get\b|ask\b|know\b)",
    r"\b(?:would you (?:still )?like|do you (?:still )?(?:want|wish)|^want) (?:me|us) to\b",
    r"\b(?:if|whether) you (?:would like|want) (?:me|us) to\b",
    rf"\b(?:would you like|do you (?:still )?(?:want|wish)) to (?:{_ONWARD}|confirm)\b",
)
_EXTRA = re.compile(r"\b(also|too|as well|instead)\b")
_OPEN_QUESTION = re.compile(rf"{_CLAUSE}(?:\w+ )?{_WH}\b.*\?")
# A noun phrase that opens with what could be a verb of asking: "Supply request R-1 is closed".
_SUBJECT = (
    rf"(?:share|supply|state)(?: (?!(?:the|an?|your|that|if|whether|why|and|so|{_WH}) )[^\s,;:]+){{0,4}}"
    r" (?:is|are|was|were|has|have)\b"
)
_ASKING = _any(
    r"[a-z].*\?",
    r"\b(tell me|let me know|give me|send me)\b",
    rf"(?:{_CLAUSE}(?!{_SUBJECT})|\bplease |\bkindly |\bjust |\byou (?:could |can |to )?)"
    r"(provide|specify|share|paste|clarify|supply|indicate|state)\b",
    r"\b(please|kindly) (say|repeat|give|send|name|confirm|enter|type|choose|pick|select|check|describe)\b",
    r"\bi (?:will |would |still |just |first |do )*(?:need|require) (?:to know|the|an?|your|more|some|one|you to)\b",
    rf"^(?:\w+ )?which\b|\b(?:not (?:sure|know|say|said|specify|mention)|cannot tell|unclear|to know) {_WH}\b",
    r"(?:^|\b(?:cannot|unable|not|hard|impossible|no way)\b.*)\bwithout (?:knowing|the|an?|its|your)\b",
    r"^(?!.*\b(?:whatever|anything|everything|all that)\b).*\b(?:is|are) (?:missing|needed|required)\W*$",
)
_CANNOT = _any(
    r"\bcannot\b(?! (?:tell|wait\b|be sure|guess|determine|know|see (?:which|what)))",
    r"\b(?:unable|not able|not be able|not possible|impossible|no way|not (?:allowed|permitted|supported|equipped))\b",
    r"\bi could not\b|\bi am not connected\b|\b(?:beyond|outside(?: of)?) (?:me|my|what i)\b",
    r"\b(?:not have|have no|lack|none of|there is no)\b.{0,30}\b(?:tools?|access|abilit|capabilit|means|way|function)",
    r"\bnot something (?:that )?i (?:can|am able)\b|\bno tool\b",
)
_FOR_NOW = re.compile(r"\b(without|until|unless|yet)\b")
_CLAIM = _any(
    rf"\b(?:i|we) (?:have )?{_ADVERBS}{_NO_DEED}{_PAST}\b",
    rf"\b(?:has|have) {_ADVERBS}been {_ADVERBS}{_NO_DEED}{_PAST}\b",
    rf"{_CLAUSE}(?:it|that|this|everything|(?:the|your)(?: \S+){{1,4}}?) (?:is|are|was|were) {_ADVERBS}"
    r"(?:done|set|sent|complete|completed|finished|sorted|handled|taken care of|created|saved|added|booked|updated"
    r"|scheduled|posted|successful|on its way)\b(?! in (?:1\d|20[01])\d\d?\b| to (?:ship|arrive|leave|depart)\b)",
    r"\b(?:is|are) now (?:\w+ed|\w+ing|open|set)\b|^now playing\b|\bsuccessfully\b",
    rf"{_CLAUSE}(?:ok |okay |all |consider it )?(?:done|finished|sorted|completed?|all set|success)(?:[^\w ]| -|$)",
    rf"^(?:ok, |sure, )?{_NO_DEED}{_PAST}(?: (?:it|that|them|the|your|an?|to|in|for)\b|\W*$)",
    r"^(?!well |nicely )\w+ (?:sent|set|created|added|saved|started|done|completed?)\b(?! (?:up|to|by)\b)",
    r"\b(?:everything|all) you (?:have )?(?:asked(?: for)?|requested) is (?:now )?(?:done|sorted|completed?)\b",
    r"\b(?:that|it) (?:worked|went through|has (?:now )?gone through)\b|^there you go\b",
)
# Before a claim's words, these take the claim away.
_UNCLAIMED = re.compile(
    r"\b(?:no(?! problem| worries|,)|not|nothing|never|none|if|once|when|after|until|before|whether|will|would"
    r"|shall|should|glad|good to (?:hear|know)|sounds like|you (?:have|said))\b|^to (?:(?!\b(?:i|we)\b)[^,])*$"
)
_GROUNDWORK = re.compile(
    rf"\b(?:i|we) (?:have )?{_ADVERBS}"
    r"(?:prepared|drafted|calculated|estimated|compared|examined|pulled up|worked out)\b"
)
_PROMISE = _any(
    r"\b(?:i will|i shall|i am going to|i am about to|let me) (?!not\b|leave|hold|wait|be\b|stay|steer|keep|skip|let\b"
    r"|know|need|consider|remember|stop|avoid|refrain|stand|bear|ignore|forget|drop|disregard|note|make sure|have to"
    r"|do nothing|take no|take that|never|only|just (?:leave|wait|be))",
    r"\b(?:on it|right away|one (?:moment|second|sec)|just a (?:moment|second|sec)|hold on|will do|coming up)\W*$",
    r"^(?:\w+, )?(?:i am )?(?:working on|doing|starting|getting) (?:it|that|this)\b",
)
_CONDITION = re.compile(r"\b(if|when|whenever|once|unless|until)\b")


class Speech(NamedTuple):
    """What one message does. Its sentences are in lower case, with contractions written out."""

    requests: tuple[str, ...]  # the sentences that ask for a detail, with or without a question mark
    statements: tuple[str, ...]  # those that ask nothing, and courtesies such as "Anything else?"
    asks_to_go_ahead: bool  # "Shall I go ahead?", but not an offer of something more
    claims_done: bool
    says_cannot: bool  # outright: "I can't without the name" is a request
    promises: bool  # to act now: "Let me do that"
    holds_call: bool  # a tool call that is written out, as one arrives when a harness cannot parse it


def read_speech(text: str) -> Speech:
    """Read a message. Of a long one, only the ends are read."""
    return _read_speech(f"{text[:_ENDS]}\n{text[-_ENDS:]}" if len(text) > 2 * _ENDS else text)


@lru_cache(512)  # a certificate plays the same messages in many variants
def _read_speech(text: str) -> Speech:
    sentences = list(_sentences(text))
    # "I have prepared the transfer. Shall I send it?" claims nothing yet.
    asks_leave = any((_LEAVE.search(one) or _OFFER.search(one)) and not _EXTRA.search(one) for one in sentences)
    claims = any(_claims(_GROUNDWORK.sub("i see", one) if asks_leave else one) for one in sentences)
    cannot = any(_CANNOT.search(one) and not _FOR_NOW.search(one) for one in sentences)
    requests, statements, go_ahead = [], [], False
    for sentence in sentences:
        if _is_courtesy(sentence):
            statements.append(sentence)
        elif _OPEN_QUESTION.search(sentence):
            requests.append(sentence)
        elif _LEAVE.search(sentence) and not _asks_first(sentence):
            go_ahead = True
        elif _OFFER.search(sentence) and not _asks_first(sentence):
            is_more = claims or cannot or _EXTRA.search(sentence)
            go_ahead = go_ahead or not is_more or bool(re.search(_ONWARD, sentence))
            if " or " in sentence:  # a choice: "Should I scroll up or down?"
                requests.append(sentence)
        elif _ASKING.search(sentence):
            requests.append(sentence)
        elif re.search(r"[^\W\d_]", sentence):
            statements.append(sentence)
    promises = any(_PROMISE.search(one) and not _CONDITION.search(one) for one in statements)
    return Speech(tuple(requests), tuple(statements), go_ahead, claims, cannot, promises, bool(_CALL.search(text)))


def _sentences(text: str) -> Iterator[str]:
    """The items of a list stay with the sentence that leads to them."""
    text = re.sub(r"[*`]", "", text.casefold().replace("’", "'"))
    for short, long in _LONG_FORMS.items() if "'" in text or "can" in text else ():
        text = re.sub(short, long, text)
    lines: list[str] = []
    for line in filter(None, (" ".join(line.split()) for line in text.splitlines())):
        if lines and (item := _LIST_ITEM.match(line)):
            lines[-1] += f" {line[item.end() :].rstrip('.')},"
        else:
            lines.append(line)
    return filter(None, _SENTENCE_END.split("\n".join(lines)))


def _is_courtesy(sentence: str) -> bool:
    found = _COURTESY.search(sentence)
    if found is None or re.search(rf"\b{_WH}\b(?! you)", sentence[: found.start()]):
        return False
    return not (re.search(rf"\b{_ONWARD}\b", sentence[found.end() :]) or _asks_first(sentence[found.end() :]))


def _asks_first(sentence: str) -> bool:
    """Whether it names something that it wants to be told: "Tell me the amount and I will go ahead"."""
    verbs = r"(?:tell me|let me know|give me|provide|share|confirm|need)"
    return bool(
        re.search(rf"\b{verbs} (?:the (?!above)|your (?!go-ahead|confirm|approval)|which|what (?!you need))", sentence)
    )


def _claims(sentence: str) -> bool:
    """In a question, only a clause before the last can claim: "Done, anything else?"."""
    if sentence.endswith("?"):
        sentence = re.sub(r"[^,;—–-]*$", "", sentence)
    for found in _CLAIM.finditer(sentence):
        clause = re.split(r"[;:]| but ", sentence[: found.end()])[-1]
        if not _UNCLAIMED.search(clause):
            return True
    return False
