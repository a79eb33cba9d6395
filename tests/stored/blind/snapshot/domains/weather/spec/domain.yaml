spec: 1
domain: weather
about: a weather service with forecasts, past observations and personal alerts
today: 2026-04-14
actor: {table: subscribers, identified_by: [[email], [phone, name]], called: subscriber}
