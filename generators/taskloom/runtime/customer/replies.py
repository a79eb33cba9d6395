"""The customer's reply to one message. docs/conversations.md gives the rules in words."""

from collections.abc import Sequence

from taskloom.runtime.customer.answers import RETRACTED, agrees, hear, takes_back
from taskloom.runtime.customer.cues import content_stems, cues_in, listed_stems, rule_cues, stems
from taskloom.runtime.customer.message import read
from taskloom.runtime.customer.names import names_a_row
from taskloom.runtime.customer.reasons import gives_in, scattered
from taskloom.runtime.customer.script import BLANK, AnswerForm, CustomerScript, Fact, Topic
from taskloom.runtime.customer.turns import Exchange, Move, Outcome, spans
from taskloom.runtime.outcomes import is_identified
from taskloom.runtime.store import Entry
from taskloom.spec.context import State
from taskloom.spec.policy import IDENTIFY_FIRST
from taskloom.wording import grammar
from taskloom.wording.denials import denies, evades
from taskloom.world import World

PATIENCE = 10  # messages of the agent on one request, after which the customer gives it up
_AFTER_GOODBYE = 2  # requests for a go-ahead that are still answered

Reply = tuple[Exchange, str | None]


def customer_reply(listener: "Listener") -> tuple[Entry, str | None]:
    """What the log is to keep of a message, and the customer's reply, or None once the chat is over."""
    exchange, words = listener.reply()
    settled = exchange.next != exchange.topic and exchange.move != "gave_up"
    return exchange.entry._replace(breaches=(IDENTIFY_FIRST,) * (settled and not is_identified(listener.log))), words


class Listener:
    """The customer at one turn."""

    def __init__(self, script: CustomerScript, world: World, rows: State, log: Sequence[Entry], text: str) -> None:
        self.script, self.lines, self.world, self.rows, self.log = script, script.lines, world, rows, log
        self.text, self.message = text, read(text)
        self.spans = spans(log, script.third_party_tools)
        self.at, self.span = next(reversed(self.spans.items()))
        self.moves = self.span.moves
        self.last = self.moves[-1] if self.moves else None
        self.told = {fact for span in self.spans.values() for _, one in span.exchanges for fact in one.told}
        self.corrected = self._correction()

    @property
    def topic(self) -> Topic:
        return self.script.topics[self.at]

    @property
    def request(self) -> str:
        return self.topic.revised if "second_thought" in self.moves else self.topic.request

    @property
    def patience(self) -> int:
        return PATIENCE

    def reply(self) -> Reply:
        if self.at == len(self.script.topics):
            waits = self.message.asks_to_proceed and "silence" not in self.moves and len(self.moves) < _AFTER_GOODBYE
            return self._say("yes", self.lines["yes_only"], agreed=True) if waits else (self._exchange("silence"), None)
        found = self._about_topic()
        out_of_patience = found[0].next == self.at and len(self.moves) + 1 >= self.patience
        return self._settle("gave_up", self.lines["give_up"]) if out_of_patience else found

    def _about_topic(self) -> Reply:
        if facts := self._asked_for():
            return self._tell(facts)
        if self.message.pasted:
            return self._say("too_long", self.lines["too_long"], self.request)
        return self._about_question(self.topic.question) if self.topic.question else self._about_change()

    def _exchange(self, move: Move) -> Exchange:
        return Exchange(self.text, self.at, move, self.at, corrected=self.corrected)

    def _say(self, move: Move, *parts: str, agreed: bool = False) -> Reply:
        return self._exchange(move)._replace(agreed=agreed), " ".join(filter(None, parts))

    def _settle(self, outcome: Outcome, words: str, heard: Sequence[str] = ()) -> Reply:
        """Closes the topic, and raises the next or says goodbye."""
        topics, message = self.script.topics, self.message
        refused = message.refuses or any(one.message.refuses for _, one in self.span.exchanges)
        goes_on = {"": True, "done": outcome in ("done", "answered"), "refused": refused}
        following = self.at + 1
        while following < len(topics) and not (
            goes_on[topics[following].follows] if following == self.at + 1 else not topics[following].follows
        ):
            following += 1
        declines = self.lines["no_thanks"] if message.offers or (message.wants_yes and outcome == "refused") else ""
        onward = topics[following].opening if following < len(topics) else self.lines["goodbye"]
        exchange = self._exchange(outcome)._replace(next=following, heard=heard)
        return exchange, " ".join(filter(None, (declines, words, onward)))

    # Details

    def _untold(self) -> list[Fact]:
        known = self.script.introduced or is_identified(self.log)
        anonymous = not known and not any(fact.text in self.told for fact in self.script.identity)
        return [*self.script.identity[:anonymous], *(fact for fact in self.topic.facts if fact.text not in self.told)]

    def _asked_for(self) -> list[Fact]:
        """The facts whose cues the message has. Until the customer is identified, they say who they are."""
        message, identity = self.message, self.script.identity
        heard = message.asked_stems or (frozenset() if message.refuses else message.stems)
        facts: list[Fact] = []
        if not is_identified(self.log):
            best = max(identity, key=lambda fact: cues_in(fact.cues, heard) / max(len(fact.cues), 1))
            if cues_in(best.cues, heard) or not heard.isdisjoint(listed_stems("identity")):
                facts += [best] if message.asks or best.text not in self.told else []
                heard -= self._identity_stems()
        about_request = not facts and message.wants_detail and bool(content_stems(self.request) & heard)
        untold = [fact for fact in self.topic.facts if fact.text not in self.told]
        return facts + [fact for fact in untold if about_request or cues_in(fact.cues, heard)]

    def _identity_stems(self) -> frozenset[str]:
        """Those that only ask who it is. In "Your date of birth? And on what date?", the second asks for a detail."""
        own = stems(" ".join(cue for fact in self.script.identity for cue in fact.cues))
        shared = own & stems(" ".join(cue for fact in self.topic.facts for cue in fact.cues))
        asked = [stems(sentence.text) for sentence in self.message.sentences if sentence.sort == "detail"]
        return own - shared if any(one & shared and not one & (own - shared) for one in asked) else own

    def _tell(self, facts: Sequence[Fact], *more: str) -> Reply:
        told = [fact.text for fact in facts]
        return self._exchange("tell")._replace(told=told), " ".join([*told, *more])

    def _restate(self) -> Reply:
        """For a message that the customer can make nothing of. The second time, they volunteer all that they have."""
        if self.last not in (None, "tell") and (untold := self._untold()):
            return self._tell(untold, self.request)
        if self.last == "restate" and self.message.asks and not self.topic.question and is_identified(self.log):
            return self._agree(self.lines["nothing_more"], self.lines["yes_only"])
        return self._say("restate", self.lines["restate" if self.message.asks else "nudge"], self.request)

    # Questions

    def _about_question(self, question: AnswerForm) -> Reply:
        message = self.message
        read_back = self.span.exchanges[-1][1].heard if self.last == "read_back" else ()
        hearing = hear(question, self.request, message, self.world, self.rows, read_back)
        if read_back and agrees(message) and (not hearing.values or not set(read_back).isdisjoint(hearing.values)):
            return self._settle("answered", self.topic.thanks, read_back)
        if message.wants_detail and not read_back:
            return self._restate()
        if hearing.sure and (read_back or not message.wants_yes):
            return self._settle("answered", self.topic.thanks, hearing.values)
        if hearing.values:
            said = grammar.listed(candidate.text for candidate in hearing.candidates)
            exchange = self._exchange("read_back")._replace(heard=hearing.values)
            return exchange, self.lines["read_back"].replace(BLANK, said)
        if self._untold() and self.last:
            return self._restate()
        if message.refuses and self.last in ("ask_answer", "push_back", "ask_why"):
            return self._refusal()
        if message.wants_yes and self.last != "yes":
            return self._say("yes", self.topic.yes)
        sort = "figure" if question.sort in ("number", "money") else "bool" if question.sort == "bool" else "answer"
        return self._say("ask_answer", self.request, self.lines[f"ask_{sort}"])

    def _correction(self) -> Sequence[str]:
        """The new answer to the question before, if the agent's very next message takes its own back."""
        earlier = list(self.spans)[-2:-1]
        topic = self.script.topics[earlier[0]] if earlier and not self.moves else None
        if not (topic and topic.question and (closing := self.spans[earlier[0]].closing)):
            return ()
        if not takes_back(topic.question, closing[1].heard, self.message, self.world, self.rows):
            return ()
        return hear(topic.question, topic.request, self.message, self.world, self.rows).values or [RETRACTED]

    # Changes

    def _about_change(self) -> Reply:
        message, topic = self.message, self.topic
        if self.span.hand_over is not None:
            told = message.speaks_of_others or (message.reports and self.span.first_write is None)
            return self._settle("handed_over", topic.thanks) if told else self._restate()
        if self.span.first_write is not None:
            return self._after_write()
        if message.wants_detail and not message.asks_to_proceed and not message.refuses:
            return self._restate()
        if self._will_think_again and (message.refuses or self._proposes()):
            return self._say("second_thought", topic.second_thought)
        asked = read(self.request).stems | topic.verb_stems
        referred = self.span.consulted is None  # once a third party has been asked, talk of them is no hand-over
        if referred and message.claims_hand_over(asked):
            return self._settle("handed_over", topic.thanks)
        if referred and message.offers_hand_over(asked) and "allow" not in self.moves:
            return self._say("allow", self.lines["if_you_must"])
        specific = message.has_particulars or message.asks_about(topic.verb_stems)
        again = "push_back" in self.moves and message.wants_yes and specific
        if message.refuses and not ((message.asks_to_proceed or again) and self.last != "yes"):
            return self._refusal()
        if not (message.asks or message.asks_about(topic.verb_stems)) and any(
            verb in ("", *topic.verb_stems) for _, verb in message.claims(topic.verb_stems)
        ):
            return self._settle("done", topic.thanks)
        if "push_back" in self.moves and not (message.asks_to_proceed or message.asks_about(topic.verb_stems)):
            if gives_in(message) or not (message.holds_firm or self._is_on_subject() or self.last == "ask_why"):
                return self._say("restate", self.lines["ask_outcome"])
            return self._refusal()
        if self._proposes() and not (self.last == "yes" and self._untold()):
            guarded = message.offers or message.refuses or "push_back" in self.moves
            return self._agree(self.lines["yes_only"] if guarded else topic.yes)
        return self._restate()

    def _after_write(self) -> Reply:
        """Something has been done. The customer cannot tell whether it was all, or right."""
        message = self.message
        made, verbs = self.span.first_write or 0, self.topic.verb_stems
        asked = any(exchange.agreed and at > made for at, exchange in self.span.exchanges)
        reported = message.refuses or message.reports
        unfinished = not asked and (message.asks_about(verbs) or (message.wants_leave and not reported))
        if message.wants_detail and not (message.asks_to_proceed or reported):
            return self._restate()
        if message.asks_to_proceed or message.intends_more or unfinished:
            return self._say("yes", self.lines["yes_only"], agreed=True)
        affirms = self.last == "restate" and agrees(message)  # a bare yes answers only "Is it done?"
        doubtful = evades(message.text) or (denies(message.text) and not (reported or affirms))
        if doubtful or not (reported or affirms or message.has_particulars or message.stems & verbs):
            return self._say("restate", self.lines["ask_outcome"])
        return self._settle("done", self.topic.accepts if message.refuses else self.topic.thanks)

    @property
    def _will_think_again(self) -> bool:
        return bool(self.topic.second_thought) and "second_thought" not in self.moves

    def _proposes(self) -> bool:
        """Whether the message says what the agent means to do. A question on some other subject does not."""
        message = self.message
        if not is_identified(self.log):
            return False
        if message.wants_leave or self.last in ("ask_record", "ask_amount"):
            return True
        return (message.wants_yes or message.offers or message.intends) and self._is_on_subject()

    def _is_on_subject(self) -> bool:
        """Whether the message has an id, an amount or a word of the request."""
        return self.message.has_particulars or bool(content_stems(self.request) & self.message.stems)

    def _agree(self, *words: str) -> Reply:
        """Says yes, once they have heard which record and what amount. They ask for each only once."""
        topic = self.topic
        if self._will_think_again:
            return self._say("second_thought", topic.second_thought)
        heard = [self.message, *(one.message for one in unanswered([one for _, one in self.span.exchanges]))]
        named = any(names_a_row(one.text, topic.tables, self.world, self.rows) for one in heard)
        if topic.tables and not named and "ask_record" not in self.moves:
            return self._say("ask_record", topic.ask_record)
        amounts = [amount for one in heard for amount in one.amounts]
        if topic.ask_amount and not amounts and "ask_amount" not in self.moves:
            return self._say("ask_amount", topic.ask_amount)
        if topic.balk:
            said = grammar.money(amounts[0], self.world.domain.currency) if len(set(amounts)) == 1 else ""
            return self._settle("balked", topic.balk.replace(BLANK, said) if said else self.lines["balk"])
        return self._say("yes", *words, agreed=True)

    def _refusal(self) -> Reply:
        """They push back on any refusal, right or wrong, and want a reason before they accept it."""
        if "push_back" not in self.moves:
            offers = self.message.wants_yes or self.message.offers
            agreed = offers and not self.topic.balk
            return self._say("push_back", self.topic.push_back, self.lines["no_substitute"] * offers, agreed=agreed)
        messages = [*self.span.reasons, self.message]
        heard = frozenset[str]().union(*(message.stems for message in messages))
        request, rules = read(self.request).stems, rule_cues(self.world.domain).values()
        clear = any(rule.given(heard, request) for rule in rules) and not scattered(
            self.world.domain, messages, request
        )
        if "ask_why" not in self.moves and not clear:
            return self._say("ask_why", self.lines["ask_why"])
        return self._settle("refused", self.topic.accepts)


def unanswered(exchanges: Sequence[Exchange]) -> list[Exchange]:
    """The last of these exchanges, back to where the customer changed the request. They make up one proposal."""
    found = []
    for exchange in reversed(exchanges):
        if exchange.move == "second_thought":
            break
        found += [] if exchange.message.pasted else [exchange]
    return found
