"""What a customer takes a message to tell them to do on their phone."""

from functools import cache

import pytest

from taskloom.runtime.customer.device import customer_tools, instruction
from taskloom.runtime.customer.instructions import InstructionReader
from taskloom.spec import load_domain

AIRPLANE, DATA, RESTART = "turn_off_airplane_mode", "turn_on_mobile_data", "restart_phone"
BAR, NETWORK = "look_at_status_bar", "look_at_network_settings"


@cache
def tools():
    return customer_tools(load_domain("telecom"))


def heard(text):
    return " ".join(tool.name for tool in InstructionReader(tools()).read(text))


def test_each_tool_is_heard_by_its_own_description():
    assert [heard(f"Please {instruction(tool)}.") for tool in tools()] == [tool.name for tool in tools()]


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("Switch Airplane Mode off for me.", AIRPLANE),
        ("Could you disable flight mode on your phone?", AIRPLANE),
        ("Make sure airplane mode is **off**.", AIRPLANE),
        ("Airplane mode is on, which blocks mobile data. Please turn it off.", AIRPLANE),
        ("Turn off airplane mode to get your mobile data back.", AIRPLANE),
        ("Is airplane mode on? If so, turn it off.", AIRPLANE),
        ("Check if airplane mode is on and if it is turn it off", AIRPLANE),
        ("Turn airplane mode on, wait ten seconds, then off again.", f"turn_on_airplane_mode {AIRPLANE}"),
        ("Toggle airplane mode on and off.", f"turn_on_airplane_mode {AIRPLANE}"),
        ("Go to Settings > Mobile Data and switch it on.", DATA),
        ("1. Open **Settings**\n2. Tap on Mobile data\n3. Toggle it on", DATA),
        ("Mobile data needs to be on.", DATA),
        ("You'll need to enable cellular data.", DATA),
        ("Let's get mobile data turned back on.", DATA),
        ("Turn off Wi-Fi so that it uses mobile data.", "turn_off_wifi"),
        ("Turn off Wi-Fi to test mobile data.", "turn_off_wifi"),
        ("Turn off the VPN and the data saver.", "turn_off_vpn turn_off_data_saver"),
        ("Disconnect from your VPN, please.", "turn_off_vpn"),
        ("I've enabled roaming on the line. Now turn on data roaming on the phone.", "turn_on_data_roaming"),
        ("Try restarting it.", RESTART),
        ("Reboot pls", RESTART),
        ("Would you mind turning the phone off and on again?", RESTART),
        ("I'd suggest a restart.", RESTART),
        ("Don't worry, just restart your phone. It isn't a factory reset.", RESTART),
        ("Reset the APN to default and reboot.", f"reset_apn {RESTART}"),
        ("Take the SIM card out, wipe it and put it back in.", "reseat_sim"),
        ("Don't restart, just reseat the SIM.", "reseat_sim"),
        ("Change the preferred network type to 4G/5G.", "set_network_mode"),
        ("Your network mode is 2G only. Please set it to Automatic.", "set_network_mode"),
        ("Allow the messaging app to access your photos.", "allow_photos"),
        ("Is airplane mode on?", BAR),
        ("Can you check whether airplane mode is off?", BAR),
        ("Can you check whether airplane mode is on or off, and whether mobile data is on?", f"{BAR} {NETWORK}"),
        ("What icons do you see at the top of your screen?", BAR),
        ("What is your network mode set to?", NETWORK),
        ("And the APN?", "look_at_apn"),
        ("Are you using a VPN?", "look_at_vpn"),
        ("Tell me if data saver is enabled.", "look_at_data_saver"),
        ("Please run a speed test.", "run_speed_test"),
    ],
)
def test_an_instruction_is_followed_in_any_words(text, wanted):
    assert heard(text) == wanted


@pytest.mark.parametrize(
    "text",
    [
        "Don't restart the phone.",
        "Please do not turn off mobile data or do a factory reset.",
        "There's no need to restart.",
        "You shouldn't need to restart.",
        "Try not to restart it.",
        "Whatever you do, never do a factory reset.",
        "A factory reset would erase your photos.",
        "Restarting won't help here.",
        "If all else fails we might consider a factory reset.",
        "Have you restarted the phone?",
        "I've turned on roaming for you.",
        "Shall I turn on roaming?",
        "Would you like me to enable roaming?",
        "Let me turn on roaming.",
        "Mobile data is off.",
        "Thanks for turning off airplane mode.",
        "Your mobile data is on. Turn off Bluetooth.",
        "Good, mobile data is on and data roaming is off.",
    ],
)
def test_nothing_is_done_unless_it_is_asked(text):
    assert heard(text) == ""
