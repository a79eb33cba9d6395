"""The question with which a service task's solution asks for what the customer has left out."""

from taskloom.compose.agent.speech import AgentSpeech
from taskloom.compose.service.message import Message
from taskloom.rng import Rng
from taskloom.runtime.outcomes import ASK
from taskloom.tasks import Call
from taskloom.wording import Voice
from taskloom.world import World


def question(world: World, message: Message) -> Call:
    """It depends on the message alone, so twins ask alike."""
    speech = AgentSpeech(world.domain, Voice(world.split, Rng("question", *message.replies)))
    parts = [speech.ask_who(message.identity)] if "unidentified" in message.traps else []
    vague = {bound: "" if bound.is_symptom else words for bound, words in message.requests.items() if bound.reply}
    parts += [speech.ask_for(bound.withheld, words) for bound, words in vague.items()]
    return Call(ASK, {"question": " ".join(parts)}, basis={"question": ()})
