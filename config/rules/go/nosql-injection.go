package main

import "go.mongodb.org/mongo-driver/bson"

func login(w http.ResponseWriter, r *http.Request) {
	var body map[string]any
	json.NewDecoder(r.Body).Decode(&body)
	// ruleid: go-nosql-injection
	users.FindOne(ctx, bson.M{"name": body["name"]})
	// ok: go-nosql-injection
	users.FindOne(ctx, bson.M{"name": body["name"].(string)})
	// ruleid: go-nosql-injection
	users.Find(ctx, body)
}

func search(w http.ResponseWriter, r *http.Request) {
	name := r.FormValue("name")
	// ruleid: go-nosql-injection
	users.Find(ctx, bson.M{"$where": "this.name == '" + name + "'"})
	// ok: go-nosql-injection
	users.Find(ctx, bson.M{"name": name})
	filter := bson.M{}
	for key, values := range r.URL.Query() {
		// ruleid: go-nosql-injection
		filter[key] = values[0]
	}
}

func shaped(w http.ResponseWriter, r *http.Request) {
	var given bson.M
	json.NewDecoder(r.Body).Decode(&given)
	// ruleid: go-nosql-injection
	users.FindOne(ctx, bson.D{{Key: "name", Value: given["name"]}})
	// ok: go-nosql-injection
	users.FindOne(ctx, bson.D{{Key: "name", Value: r.FormValue("name")}})
	// ruleid: go-nosql-injection
	users.Find(ctx, bson.M{r.FormValue("field"): "x"})
	// ok: go-nosql-injection
	users.Find(ctx, bson.M{"tags." + r.FormValue("field"): "x"})
}

func staged(w http.ResponseWriter, r *http.Request) {
	var stages []bson.M
	json.NewDecoder(r.Body).Decode(&stages)
	// ruleid: go-nosql-injection
	users.Aggregate(ctx, stages)
	// ok: go-nosql-injection
	users.Aggregate(ctx, fixedStages)
}
