openapi: 3.0.3
info: {title: Kennels, version: "1"}
paths:
  /v1/dogs:
    get:
      tags: [dogs]
      parameters:
        - {name: limit, in: query, schema: {type: integer, maximum: 20}}
        - {name: X-Trace, in: header, required: true, schema: {type: string}}
    post:
      tags: [dogs]
      operationId: registerDog
      summary: Register a dog.
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/Dog"}}}}
  /v1/dogs/{dogId}:
    parameters: [{$ref: "#/components/parameters/dogId"}]
    get: {tags: [dogs], summary: Show one dog.}
    delete: {tags: [dogs], summary: Remove a dog.}
  /v1/dogs/{dogId}/stays:
    post:
      tags: [stays]
      parameters: [{$ref: "#/components/parameters/dogId"}]
      requestBody:
        content:
          application/json:
            schema:
              required: [arrival, nights]
              properties:
                arrival: {type: string, format: date}
                nights: {type: integer, minimum: 1, maximum: 14}
                diet: {$ref: "diets.yaml#/Diet"}
components:
  parameters:
    dogId: {name: dogId, in: path, required: true, schema: {type: integer}}
  schemas:
    Named: {required: [name], properties: {id: {type: integer, readOnly: true}, name: {type: string}}}
    Dog:
      allOf:
        - $ref: "#/components/schemas/Named"
        - required: [size]
          properties:
            size: {type: string, enum: [small, large]}
            mother: {$ref: "#/components/schemas/Dog"}
