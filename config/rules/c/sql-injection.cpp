#include <pqxx/pqxx>

void routes(crow::SimpleApp& app) {
    CROW_ROUTE(app, "/users/<string>")([](const std::string& login) {
        // ruleid: c-sql-injection
        work.exec("SELECT * FROM users WHERE login = '" + login + "'");
        // ok: c-sql-injection
        work.exec("SELECT * FROM users WHERE login = " + work.quote(login));
        // ok: c-sql-injection
        work.exec_params("SELECT * FROM users WHERE login = $1", login);
    });
}

void Users::find(const HttpRequestPtr& req, Callback&& callback) {
    auto city = req->getParameter("city");
    // ruleid: c-sql-injection
    client->execSqlSync("SELECT * FROM users WHERE city = '" + city + "'");
}

std::string by_name(const std::string& name) {
    // ruleid: c-sql-interpolation
    return "SELECT * FROM users WHERE name = '" + name + "'";
}
