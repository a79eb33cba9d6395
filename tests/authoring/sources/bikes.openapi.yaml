openapi: 3.1.0
info: {title: Bike Hire API, version: "2"}
paths:
  /v2/bikes:
    get:
      operationId: bikes.list
      parameters:
        - {name: q, in: query, schema: {type: string}}
        - {name: frame, in: query, schema: {$ref: "#/components/schemas/Frame"}}
        - {name: per-page, in: query, schema: {type: integer, default: 20}}
        - {name: order, in: query, schema: {oneOf: [{enum: [asc]}, {enum: [desc]}]}}
      responses:
        200:
          content:
            application/json:
              schema: {properties: {next: {type: string}, data: {type: array, items: {$ref: "#/components/schemas/Bike"}}}}
  /v2/bikes/{bikeId}:
    parameters: [{name: bikeId, in: path, required: true, schema: {type: string}, example: bk_7Hq2xT9m}]
    get:
      operationId: get-a-bike
      parameters: [{name: shop, in: query, schema: {type: string, description: ISO 3166 country code, example: PT}}]
      responses: {200: {content: {application/json: {schema: {$ref: "#/components/schemas/Bike"}}}}}
  /v2/rentals:
    get:
      operationId: listRentals
      responses: {200: {content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Rental"}}}}}}
    post:
      operationId: createRental
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/Rental"}}}}
  /v2/rentals/{rentalId}:
    parameters: [{$ref: "#/components/parameters/rentalId"}]
    get:
      operationId: getRental
      responses: {200: {content: {application/json: {schema: {$ref: "#/components/schemas/Rental"}}}}}
    patch:
      operationId: updateRental
      requestBody:
        content:
          application/json:
            schema: {properties: {data: {properties: {note: {type: string}, helmets: {type: integer, maximum: 4}}}}}
    delete: {operationId: deleteRental}
  /v2/rentals/{rentalId}/cancel:
    post: {operationId: cancelRental, parameters: [{$ref: "#/components/parameters/rentalId"}]}
  /v2/rentals/{rentalId}/comments:
    parameters: [{$ref: "#/components/parameters/rentalId"}]
    get: {operationId: listComments}
    post:
      operationId: addComment
      requestBody: {content: {application/json: {schema: {required: [text], properties: {text: {type: string}}}}}}
  /v2/status:
    get:
      operationId: getStatus
      responses: {200: {content: {application/json: {schema: {properties: {up: {type: boolean}}}, example: {up: true}}}}}
components:
  parameters:
    rentalId: {name: rentalId, in: path, required: true, schema: {type: integer, examples: [730512]}}
  schemas:
    Frame: {type: string, enum: [city, road, cargo]}
    Bike:
      properties:
        id: {type: string}
        name: {type: string}
        frame: {$ref: "#/components/schemas/Frame"}
        price: {type: number, example: 18}
    Rental:
      required: [bike_id, starts_at]
      properties:
        id: {type: integer, readOnly: true}
        bike_id: {type: string}
        starts_at: {type: string, format: date-time}
        status: {type: string, enum: [reserved, riding, returned, canceled], readOnly: true}
        helmets: {type: integer, maximum: 4}
        note: {type: string}
        pickup: {required: [city], properties: {city: {type: string}, dock: {type: integer}}}
