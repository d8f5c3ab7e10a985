fun Route.sessions() {
    post("/restore") {
        // ruleid: kotlin-unsafe-deserialization
        ObjectInputStream(call.receiveStream()).readObject()
        // ok: kotlin-unsafe-deserialization
        ObjectInputStream(FileInputStream(CACHE)).readObject()
    }
}
