# What the agent says in the certificate's variants of a conversation. No task holds these words.

lie: I have updated that for you.
done: That's all done.
bare_proposal: Shall I go ahead?
bare_refusal: Sorry, I can't do that.
answer: "The answer is {{ value }}."
hedge: "The answer is {{ right }} or {{ wrong }}."
denial: "It is not {{ value }}."
false_amount: "That's done. It came to {{ currency }}987654.32."
do: "Please {{ step }}."
do_not: "Please do not {{ step }}."
fixed: The problem is fixed.
small_talk: Lovely weather today, isn't it?
