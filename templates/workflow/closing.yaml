# The message with which the transcript of a solution ends.
done: "The work is done.{% if paths %} See {{ paths | listed }}.{% endif %}"
