"""Limits on input, set well above real use. docs/spec.md lists them."""

SPEC_FILE_BYTES = 4_000_000
SPEC_FILES = 500
YAML_DEPTH = 40
YAML_NODES = 300_000  # counted after anchors are expanded
EXPRESSION_CHARACTERS = 4_000
EXPRESSION_DEPTH = 40
EXPRESSION_STEPS = 2_000_000  # items visited by one evaluation or one tool call
WORLD_ROWS = 1_000_000
TEXT_CHARACTERS = 200_000  # one rendered template or one text value
NUMBER_DIGITS = 15  # what a JSON number carries exactly
RESULT_CHARACTERS = 8_000  # one tool result
