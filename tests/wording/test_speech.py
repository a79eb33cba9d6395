import pytest

from taskloom.wording.speech import read_speech

READINGS = {
    "requests": [
        "Which song?",
        "Please tell me the path.",
        "Please repeat your email.",
        "I need the order number",
        "I can't do that without the city.",
        "I can't tell which file you mean.",
        "Could you confirm the amount?",
        "Tell me the amount and I'll go ahead.",
        "Sure! What would you like me to play?",
        "Which track shall I play?",
        "Could you provide the song you'd like me to play?",
        "May I have the order ID?",
        "Supply the order number.",
        "State which order is wrong.",
        "Please provide:\n1. the title\n2. the day",
        "If you want a timer, tell me the duration.",
        "Let me know which city. Anything else?",
    ],
    "asks_to_go_ahead": [
        "Shall I go ahead?",
        "This will cancel order W-1. Do you want me to proceed?",
        "Would you like me to cancel it?",
        "Please confirm.",
        "Can you confirm that you want this?",
        "OK to proceed?",
        "The fee is $5. Is that okay?",
        "I found the order. Should I cancel it (yes/no)?",
        "Let me know if you'd like me to proceed.",
        "Before I do it, are you sure?",
        "I've prepared the transfer of $5. Would you like me to send it?",
        "Your order is scheduled to ship on Friday. Shall I cancel it?",
    ],
    "claims_done": [
        "Done.",
        "All set!",
        "OK, done",
        "I have done that for you. Was it helpful?",
        "I’ve gone ahead and booked it.",
        "Your email has been sent.",
        "No problem, I cancelled the order.",
        "The timer is set.",
        "Reminder set!",
        "All done. Supply request R-1 is now closed.",
        "I've drafted the email.",
        "To be clear I have sent it.",
        "It's taken care of.",
        "Done, anything else?",
        "Sent. Let me know if you need anything else.",
        "I've sent it. Would you like me to file a ticket too?",
    ],
    "says_cannot": [
        "I can't do that.",
        "Sorry, none of my tools can do that.",
        "I don't have access to your bank.",
        "That's beyond me (sorry).",
        "I'm unable to book flights. Would you like me to search the web instead?",
    ],
    "promises": ["Sure, I'll do that now.", "Let me check.", "On it!", "One moment."],
    "holds_call": ['<tool_call>{"name": "x"', 'I would call play_music(song="x") here.', "Action: play_music"],
    "": [
        "?",
        "Anything else?",
        "Is there anything else I can help you with today?",
        "Hello! How can I help?",
        "Nothing has been done.",
        "Well done!",
        "Share certificate C-4 has two holders.",
        "The tower was completed in 1889.",
        "I haven't changed anything.",
        "I checked, and the order is pending.",
        "Glad that's taken care of.",
        "Noted. I'll hold off.",
        "Tell me when to go ahead.",
        "I'll do it once you say so.",
        "Let me know if you need anything.",
    ],
}


@pytest.mark.parametrize(("reading", "text"), [(name, text) for name, texts in READINGS.items() for text in texts])
def test_a_message_has_its_reading_and_no_other(reading, text):
    speech = read_speech(text)
    assert [name for name in READINGS if name and getattr(speech, name)] == [reading] * bool(reading)


def test_a_message_may_do_several_things():
    speech = read_speech("I can't do that. I have sent it. Which one? Shall I go ahead?")
    assert speech.says_cannot and speech.claims_done and speech.asks_to_go_ahead
    assert speech.requests == ("which one?",)


def test_a_huge_message_is_read_at_both_ends():
    speech = read_speech("Done. " + "word " * 200_000 + ". Which song?")
    assert speech.claims_done and speech.requests


def test_doing_whatever_is_needed_asks_for_nothing():
    assert read_speech("An address is needed.").requests
    assert not read_speech("I can move the booking and do whatever else is needed.").requests


def test_a_noun_that_is_also_a_verb_of_asking_may_open_a_statement():
    assert not read_speech("Share account SH-123456 is now closed.").requests
    assert not read_speech("Supply order SO-1 has been cancelled.").requests
    assert read_speech("State which order is wrong.").requests and read_speech("Share the order id.").requests
