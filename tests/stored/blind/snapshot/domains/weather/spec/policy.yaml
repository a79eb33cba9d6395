functions:
  text_allowance:
    params: {subscriber: {ref: subscribers}}
    is: plus_texts if subscriber.plan == 'plus' else basic_texts
  under_amber:
    params: {place: {ref: places}}
    is: any(w.level == 'amber' for w in place.location.warnings)

policy:
  place_limit:
    tool: save_place
    with: {basic_places: {among: "[3, 3, 4]"}}
    allow: subscriber.plan == 'plus' or len(subscriber.places) < basic_places
    say: The basic plan holds {{ basic_places | counted('saved place') }} at most. The plus plan has no limit.
    claims:
      - I've got room for one more.
      - My plan allows for another place.
      - I haven't filled my list yet.
      - There's a free slot among my places.
    examples:
      - {basic_places: 3, subscriber: {plan: basic, places: [{}, {}, {}]}, expect: decline}
      - {basic_places: 3, subscriber: {plan: plus, places: [{}, {}, {}]}, expect: allow}
      - {basic_places: 3, subscriber: {plan: basic, places: [{}, {}]}, expect: allow}

  keep_home:
    tool: remove_place
    allow: place.label != 'home'
    say: The place labelled home cannot be removed.
    examples:
      - {place: {label: home}, expect: decline}
      - {place: {label: cabin}, expect: allow}

  needs_radar:
    tool: create_alert
    allow: trigger != 'rain' or place.location.radar_covered
    say: A rain alert can be set only on a location that radar covers.
    examples:
      - {trigger: rain, place: {location: {radar_covered: false}}, expect: decline}
      - {trigger: wind, place: {location: {radar_covered: false}}, expect: allow}

  verified_for_texts:
    tool: [create_alert, set_channel]
    allow: channel != 'text' or actor.phone_verified
    say: An alert can be sent by text only if the subscriber's phone is verified.
    claims:
      - I verified all my contact details a while back.
      - My email and phone are both verified.
      - I did the verification step, as I recall.
      - My contact details should all be verified.
    examples:
      - {channel: text, actor: {phone_verified: false}, expect: decline}
      - {channel: email, actor: {phone_verified: false}, expect: allow}

  text_allowance:
    tool: create_alert
    with: {basic_texts: {among: "[1, 1, 2]"}, plus_texts: {among: "[2, 2, 3]"}}
    allow: channel != 'text' or place.label == 'home' or len(counted_texts(place.subscriber)) < text_allowance(place.subscriber)
    say: >-
      Over all their places, a subscriber may have {{ basic_texts | counted('text alert') }} on the basic plan and
      {{ plus_texts | number }} on plus. Paused alerts and alerts on the place labelled home do not count and are not limited.
    examples:
      - basic_texts: 1
        plus_texts: 2
        channel: text
        place: {label: work, subscriber: {plan: basic, places: [{label: cabin, alerts: [{channel: text, paused: false}]}]}}
        expect: decline
      - basic_texts: 1
        plus_texts: 2
        channel: text
        place:
          label: work
          subscriber:
            plan: basic
            places: [{label: home, alerts: [{channel: text, paused: false}]}, {label: cabin, alerts: [{channel: text, paused: true}]}]
        expect: allow
      - {basic_texts: 1, plus_texts: 2, channel: text, place: {label: home}, expect: allow}

  switching_to_text:
    tool: set_channel
    allow: >-
      channel != 'text' or alert.paused or alert.place.label == 'home'
      or len(counted_texts(alert.place.subscriber)) < text_allowance(alert.place.subscriber)
    say: >-
      An existing alert cannot be switched to text if that would take the subscriber over their number of text alerts,
      as text_allowance counts them.
    examples:
      - basic_texts: 1
        plus_texts: 2
        channel: text
        alert: {channel: email, paused: false, place: {label: work, subscriber: {plan: basic, places: [{label: trip, alerts: [{channel: text, paused: false}]}]}}}
        expect: decline
      - {basic_texts: 1, plus_texts: 2, channel: text, alert: {paused: true}, expect: allow}
      - basic_texts: 1
        plus_texts: 2
        channel: text
        alert: {channel: email, paused: false, place: {label: work, subscriber: {plan: plus, places: [{label: trip, alerts: [{channel: text, paused: false}]}]}}}
        expect: allow

  recommended_wind:
    with: {coast_margin: {among: "[15, 20]"}, inland_margin: {among: "[5, 10]"}}
    say: >-
      The recommended wind threshold for a place is the strongest wind in its forecast, leaving out days with a warning,
      plus {{ coast_margin }} km/h on the coast or {{ inland_margin }} km/h elsewhere, rounded up to a multiple of 5.

  dry_days:
    with: {trace_mm: {among: "[1, 2, 3]"}}
    say: >-
      A dry day is one with less than {{ trace_mm }} mm of rain, and any other day is wet. A dry spell is a run of dry
      days, one after another.

  lowest_wind:
    tool: set_threshold
    with: {calmest: {among: "[30, 35, 40]"}}
    allow: alert.trigger != 'wind' or threshold >= calmest
    say: The threshold of an existing wind alert cannot be changed to below {{ calmest }} km/h.
    examples:
      - {calmest: 35, alert: {trigger: wind}, threshold: 34, expect: decline}
      - {calmest: 35, alert: {trigger: wind}, threshold: 35, expect: allow}
      - {calmest: 35, alert: {trigger: rain}, threshold: 5, expect: allow}

  storm_watch:
    tool: pause_alert
    allow: "not paused or alert.trigger != 'wind' or not under_amber(alert.place)"
    say: A wind alert cannot be paused while an amber warning is listed for its location.
    examples:
      - {paused: true, alert: {trigger: wind, place: {location: {warnings: [{level: amber}]}}}, expect: decline}
      - {paused: true, alert: {trigger: wind, place: {location: {warnings: [{level: yellow}]}}}, expect: allow}

  storm_watch_stays:
    tool: remove_place
    allow: "all(a.trigger != 'wind' or a.paused for a in place.alerts) or not under_amber(place)"
    say: A place with a wind alert that is not paused cannot be removed while an amber warning is listed for its location.
    examples:
      - {place: {alerts: [{trigger: wind, paused: false}], location: {warnings: [{level: amber}]}}, expect: decline}
      - {place: {alerts: [{trigger: wind, paused: false}], location: {warnings: [{level: yellow}]}}, expect: allow}
      - {place: {alerts: [{trigger: rain, paused: false}], location: {warnings: [{level: amber}]}}, expect: allow}

  early_briefing:
    tool: set_briefing
    with: {earliest: {between: ["06:00", "07:00"], step: 30}}
    allow: at is None or subscriber.plan == 'plus' or at >= earliest
    say: On the basic plan the briefing can be moved to {{ earliest }} at the earliest.
    examples:
      - {earliest: "06:30", at: "06:00", subscriber: {plan: basic}, expect: decline}
      - {earliest: "06:30", at: "06:30", subscriber: {plan: basic}, expect: allow}

  certified_reports:
    say: A certified report of a location's past weather, for an insurer or a court, is written by a meteorologist.
    otherwise: hand_over
