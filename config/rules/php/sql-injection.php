<?php
use Illuminate\Http\Request;

function plain($pdo, $link, $wpdb)
{
    $name = trim($_GET['name'] ?? '');
    // ruleid: php-sql-injection
    $pdo->query("SELECT * FROM users WHERE name = '$name'");
    // ruleid: php-sql-injection
    mysqli_query($link, 'SELECT * FROM users WHERE id = ' . $_POST['id']);
    // ruleid: php-sql-injection
    $pdo->prepare(sprintf("SELECT * FROM users WHERE name = '%s'", $name));
    // ruleid: php-sql-injection
    $wpdb->get_results("SELECT * FROM t WHERE a = {$_COOKIE['a']}");
    // ruleid: php-sql-injection
    pg_query("SELECT * FROM t WHERE a = '" . @$_SERVER['HTTP_USER_AGENT'] . "'");
    // ok: php-sql-injection
    $wpdb->get_results($wpdb->prepare('SELECT * FROM t WHERE a = %s', $name));
    // ok: php-sql-injection
    $pdo->prepare('SELECT * FROM users WHERE name = ?')->execute([$name]);
    // ok: php-sql-injection
    $pdo->query('SELECT * FROM users WHERE name = ' . $pdo->quote($name));
    // ok: php-sql-injection
    $pdo->query('SELECT * FROM users WHERE id = ' . (int) $_GET['id']);
    // ok: php-sql-injection
    $pdo->query('SELECT * FROM users LIMIT ' . (int) ($_GET['n'] ?? 1));
    // ok: php-sql-injection
    $pdo->query('SELECT * FROM users OFFSET ' . ($_GET['page'] - 1) * 10);
    // ok: php-sql-injection
    $pdo->query(sprintf('SELECT * FROM users WHERE id = %d', $name));
    // ok: php-sql-injection
    $pdo->query('SELECT * FROM users ORDER BY ' . COLUMNS[$name]);
    // ok: php-sql-injection
    $pdo->query('SELECT * FROM users ORDER BY ' . preg_replace('/[^a-z]/', '', $name));
    // ok: php-sql-injection
    $pdo->query('SELECT * FROM users WHERE id = ' . filter_input(INPUT_GET, 'id', FILTER_VALIDATE_INT));
    // ruleid: php-sql-injection
    $pdo->query('SELECT * FROM users WHERE id = ' . filter_input(INPUT_GET, 'id'));
    $body = json_decode(file_get_contents('php://input'), true);
    // ruleid: php-sql-injection
    $pdo->exec("DELETE FROM t WHERE a = '{$body['a']}'");
    $marks = implode(',', array_fill(0, count($body), '?'));
    // ok: php-sql-injection
    $pdo->prepare("SELECT * FROM t WHERE id IN ($marks)");
}

function lists($pdo)
{
    $terms = [];
    if (isset($_GET['city'])) {
        $terms[] = "city = '" . $_GET['city'] . "'";
    }
    // ruleid: php-sql-injection
    $pdo->query('SELECT * FROM t WHERE ' . implode(' AND ', $terms));
}

function escaped($link)
{
    $id = mysqli_real_escape_string($link, $_GET['id']);
    // ok: php-sql-injection
    mysqli_query($link, "SELECT * FROM users WHERE id = '$id'");
    // ok: php-sql-injection
    mysqli_query($link, "SELECT * FROM users WHERE id = '" . $id . "'");
    // ruleid: php-sql-injection
    mysqli_query($link, "SELECT * FROM users WHERE id = $id");
    $name = stripslashes($_POST['name']);
    $name = mysqli_real_escape_string($link, $name);
    // ok: php-sql-injection
    mysqli_query($link, "SELECT * FROM users WHERE name = '$name'");
}

function checks($pdo)
{
    $sort = $_GET['sort'];
    if ($sort !== '' && !in_array($sort, ['name', 'age'], true)) {
        exit;
    }
    // ok: php-sql-injection
    $pdo->query("SELECT * FROM users ORDER BY $sort");
    $order = $_GET['order'];
    if ($order !== 'ASC' && $order !== 'DESC') {
        $order = 'ASC';
    }
    // ok: php-sql-injection
    $pdo->query("SELECT * FROM users ORDER BY name $order");
    $table = $_GET['table'];
    if (!preg_match('/^\w+$/', $table)) {
        error_log('odd table');
    }
    // ruleid: php-sql-injection
    $pdo->query("SELECT * FROM $table");
    $kind = $_GET['kind'];
    switch ($kind) {
        case 'users':
            // ok: php-sql-injection
            $pdo->query("SELECT * FROM $kind");
    }
    if (!is_numeric($_GET['id'])) {
        die('bad id');
    }
    // ok: php-sql-injection
    $pdo->query('SELECT * FROM users WHERE id = ' . $_GET['id']);
    // ruleid: php-sql-injection
    $pdo->query('SELECT * FROM users WHERE id = ' . $_GET['other']);
    $by = isset($_GET['by']) && in_array($_GET['by'], COLUMNS) ? $_GET['by'] : 'id';
    // ok: php-sql-injection
    $pdo->query("SELECT * FROM users ORDER BY $by");
    $code = $_POST['code'];
    if (empty($code)) {
        $errors[] = 'missing';
    } elseif (!ctype_alnum($code)) {
        $errors[] = 'invalid';
    }
    if (!$errors) {
        // ok: php-sql-injection
        $pdo->query("SELECT * FROM users WHERE code = '$code'");
    }
}

class OrderController
{
    public function index(Request $request, $shop, int $year)
    {
        // ruleid: php-sql-injection
        Order::whereRaw("status = '{$request->input('status')}'")->get();
        // ruleid: php-sql-injection
        DB::select("SELECT * FROM orders WHERE shop = '$shop'");
        // ruleid: php-sql-injection
        Order::query()->orderByRaw($request->sort);
        // ruleid: php-sql-injection
        Order::select(DB::raw(request('column')));
        // ok: php-sql-injection
        DB::select("SELECT * FROM orders WHERE year = $year");
        // ok: php-sql-injection
        Order::whereRaw('status = ?', [$request->input('status')]);
        // ok: php-sql-injection
        DB::select('SELECT * FROM orders WHERE owner = ' . $request->user()->id);
    }

    public function sorted(Request $request)
    {
        $data = $request->validate(['sort' => 'required|in:name,age', 'q' => 'string']);
        // ok: php-sql-injection
        Order::orderByRaw($data['sort']);
        // ok: php-sql-injection
        Order::orderByRaw($request->input('sort'));
        // ok: php-sql-injection
        Order::orderByRaw($request->sort);
        // ruleid: php-sql-injection
        Order::whereRaw("name = '{$data['q']}'");
    }

    public function formed(SortRequest $request)
    {
        // ok: php-sql-injection
        Order::orderByRaw($request->input('sort'));
    }

    #[Route('/orders/{code}')]
    public function show(string $code, Request $request)
    {
        // ruleid: php-sql-injection
        $this->em->createQuery("SELECT o FROM Order o WHERE o.code = '$code'");
        // ruleid: php-sql-injection
        $this->orders->createQueryBuilder('o')->andWhere('o.a = ' . $request->query->get('a'));
    }
}

$app->get('/users/{name}', function ($request, $response, $args) use ($db) {
    // ruleid: php-sql-injection
    $db->query("SELECT * FROM users WHERE name = '" . $args['name'] . "'");
    // ruleid: php-sql-injection
    $db->query('SELECT * FROM users LIMIT ' . $request->getQueryParams()['limit']);
});

Route::get('/a/{name}', function ($name) {
    // ruleid: php-sql-injection
    return DB::select("SELECT * FROM a WHERE name = '$name'");
});
Route::get('/b/{id}', function ($id) {
    // ok: php-sql-injection
    return DB::select("SELECT * FROM b WHERE id = $id");
})->whereNumber('id');
