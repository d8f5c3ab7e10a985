<?php
// Safe code as people write it, which no rule may flag.

namespace App\Http\Controllers;

use Illuminate\Http\Request;

class ShopController extends Controller
{
    private const COLUMNS = ['name' => 'p.name', 'price' => 'p.price'];

    public function search(Request $request)
    {
        $column = self::COLUMNS[$request->query('sort')] ?? 'p.id';
        $direction = strtolower($request->query('dir', 'asc')) === 'desc' ? 'DESC' : 'ASC';
        $terms = [];
        $values = [];
        if ($request->filled('q')) {
            $terms[] = 'p.name LIKE ?';
            $values[] = '%' . $request->query('q') . '%';
        }
        $limit = min(100, (int) $request->query('limit', 20));
        $where = $terms ? 'WHERE ' . implode(' AND ', $terms) : '';
        return DB::select("SELECT * FROM products p $where ORDER BY $column $direction LIMIT $limit", $values);
    }

    public function update(Request $request, int $id)
    {
        $sets = [];
        $values = [];
        foreach (['name', 'price'] as $field) {
            if ($request->has($field)) {
                $sets[] = "$field = ?";
                $values[] = $request->input($field);
            }
        }
        DB::update('UPDATE products SET ' . implode(', ', $sets) . ' WHERE id = ?', [...$values, $id]);
        return redirect("/products/$id");
    }

    public function patch(Request $request, int $id)
    {
        $sets = [];
        foreach ($request->all() as $field => $value) {
            if (in_array($field, ['name', 'price'], true)) {
                $sets[] = "$field = :$field";
            }
        }
        $this->pdo->prepare('UPDATE products SET ' . implode(', ', $sets) . ' WHERE id = :id');
    }

    public function invoice(Request $request)
    {
        $base = realpath(storage_path('invoices'));
        $path = realpath($base . '/' . $request->query('file'));
        abort_if($path === false || !str_starts_with($path, $base . '/'), 404);
        return response()->download($path);
    }

    public function export(Request $request, string $format)
    {
        abort_unless(in_array($format, ['csv', 'json'], true), 404);
        exec('export --format ' . $format . ' --shop ' . escapeshellarg($request->input('shop')));
        return response()->download(storage_path('exports/' . basename($request->input('name'))));
    }

    public function rates(Request $request)
    {
        $rates = Http::get('https://rates.example.com/' . $request->query('currency'))->json();
        return response('<p>' . e($request->query('currency')) . ': ' . count($rates) . '</p>');
    }
}
