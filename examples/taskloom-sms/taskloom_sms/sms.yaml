tables:
  texts:
    columns:
      text_id: {key: true, pattern: "SM#######"}
      to: {type: text}
      body: {type: text, compare: free}
      sent_at: {type: datetime}
  opt_outs:
    rows: 5
    columns:
      opt_out_id: {key: true, pattern: "OO#######"}
      number: {slot: phone}

apps:
  sms:
    called: [the text service, the SMS gateway, the messaging desk, the texting system]
    tools:
      count_parts:
        description: Count the SMS parts that a text would be sent in.
        params: {body: {type: text}}
        plugin: count_parts
        result: {type: int}
      send_text:
        description: Send a text message to a phone number.
        params: {to: {type: text}, body: {type: text}}
        plugin: send_text
        reads: opt_outs
        changes: texts
        result: {ref: texts}
