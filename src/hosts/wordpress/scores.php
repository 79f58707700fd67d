<?php

// The server of scores. It only stores: each browser checks the records that it is given.

namespace Pastimes;

defined('ABSPATH') || exit;

const MOST_BYTES = 64000;
const MOST_ENTRIES_PER_PERIOD = 30;
const MOST_ENTRIES_PER_DAY = 20000;
const LONGEST_NAME = 40;
const PAGE_SIZE = 25;
/** A record ends with its count of moves and a checksum. Two honest games of under three moves may be alike. */
const SHORT_GAME = '/[a-zA-Z][abc].{7}$/';

function refusal(int $status, string $key, array $values = []): \WP_Error
{
    return new \WP_Error("pastimes_$key", message("refuse.$key", $values), ['status' => $status]);
}

function matches(string $pattern, $value): bool
{
    return is_string($value) && preg_match($pattern, $value) === 1;
}

function is_well_formed(array $entry): bool
{
    $seconds = $entry['seconds'] ?? null;
    return matches('/^[\w-]{1,32}$/D', $entry['deal'] ?? null)
        && matches('/^\d+v[A-Za-z0-9]+$/D', $entry['record'] ?? null)
        && is_string($entry['game'] ?? null)
        && is_string($entry['name'] ?? null)
        && is_string($entry['email'] ?? '')
        && is_bool($entry['assisted'] ?? null)
        && (is_int($seconds) || is_float($seconds))
        && $seconds >= 0
        && $seconds <= 4e6;
}

function is_post_full(int $id): bool
{
    global $wpdb;
    $entries = table('entries');
    $sql = "SELECT COUNT(*) FROM $entries WHERE post_id = %d AND created > %s";
    return $wpdb->get_var($wpdb->prepare($sql, $id, days_ago(1))) >= MOST_ENTRIES_PER_DAY;
}

/** @return \WP_REST_Response|\WP_Error */
function add_entry(\WP_REST_Request $request): object
{
    if (strlen($request->get_body()) > MOST_BYTES) {
        return refusal(413, 'size');
    }
    $entry = $request->get_json_params();
    if (!is_array($entry) || !is_well_formed($entry)) {
        return refusal(400, 'form');
    }
    $id = (int) $request->get_url_params()['post'];
    if (!scored_games(public_post($id), $entry['game'])) {
        return refusal(404, 'game');
    }
    // Markup in a name is kept as it is, since a name is only ever shown as text.
    $name = trim(preg_replace('/[\p{Cc}\p{Z}]+/u', ' ', $entry['name']));
    if ($name === '' || mb_strlen($name) > LONGEST_NAME) {
        return refusal(400, 'name', ['most' => LONGEST_NAME]);
    }
    $email = strtolower(trim($entry['email'] ?? ''));
    $contest = $email === '' ? [] : contest_of($id, $entry['game']);
    if ($email !== '' && !is_contest_open($contest)) {
        return refusal(403, 'closed');
    }
    if ($email !== '' && (!is_email($email) || strlen($email) > 100)) {
        return refusal(400, 'email');
    }
    if (is_too_often('entry', MOST_ENTRIES_PER_PERIOD) || is_post_full($id)) {
        return refusal(429, 'rate', ['minutes' => RATE_MINUTES]);
    }
    $number = $email === '' ? 0 : keep_contest($id, $entry['game'], $contest, [rules_of($entry['game'], $contest)]);
    return store_entry([
        'post_id' => $id,
        'game' => $entry['game'],
        'deal' => $entry['deal'],
        'name' => $name,
        'milliseconds' => (int) round($entry['seconds'] * 1000),
        'assisted' => (int) $entry['assisted'],
        'record' => $entry['record'],
        'fingerprint' => wp_hash($entry['record'] . (matches(SHORT_GAME, $entry['record']) ? "$name $email" : '')),
        'email' => $email,
        'consent' => $email === '' ? null : decode($contest['contest']),
        'contest' => $number,
        'created' => current_time('mysql', true),
    ]);
}

/** @return \WP_REST_Response|\WP_Error */
function store_entry(array $row): object
{
    global $wpdb;
    $entries = table('entries');
    // The table's unique key refuses a repeat, even one that comes at the same moment.
    $was_quiet = $wpdb->suppress_errors();
    $is_stored = $wpdb->insert($entries, $row);
    $wpdb->suppress_errors($was_quiet);
    if ($is_stored) {
        return new \WP_REST_Response(new \stdClass(), 201);
    }
    $sql = "SELECT id, name, email FROM $entries WHERE post_id = %d AND fingerprint = %s";
    $earlier = $wpdb->get_row($wpdb->prepare($sql, $row['post_id'], $row['fingerprint']));
    if (!$earlier) {
        return new \WP_Error('pastimes_database', '', ['status' => 500]);
    }
    // A reader whose first answer was lost may have added an address for the second try.
    if ($row['email'] !== '' && $earlier->email === '' && $earlier->name === $row['name']) {
        $wpdb->update($entries, wp_array_slice_assoc($row, ['email', 'consent', 'contest']), ['id' => $earlier->id]);
        return new \WP_REST_Response(new \stdClass(), 201);
    }
    // A game takes 409 to mean that its entry is there, so another address must get another answer.
    return refusal(in_array($row['email'], ['', $earlier->email], true) ? 409 : 422, 'repeat');
}

/** A post that is not published has an empty board, which is what its author should see in a preview. */
function list_entries(\WP_REST_Request $request): \WP_REST_Response
{
    global $wpdb;
    $id = (int) $request->get_url_params()['post'];
    $board = [scored_games(public_post($id), $request['game']) ? $id : 0, $request['game'], $request['deal']];
    $entries = table('entries');
    $from = "FROM $entries WHERE post_id = %d AND game = %s AND deal = %s AND hidden = 0";
    $rows = $wpdb->get_results($wpdb->prepare(
        "SELECT name, record $from ORDER BY assisted, milliseconds, id LIMIT %d, %d",
        [...$board, $request['offset'], PAGE_SIZE + 1]
    ));
    $page = ['entries' => array_slice($rows, 0, PAGE_SIZE), 'more' => count($rows) > PAGE_SIZE];
    if (isset($request['seconds'])) {
        $assisted = (int) $request['assisted'];
        $page['place'] = 1 + $wpdb->get_var($wpdb->prepare(
            "SELECT COUNT(*) $from AND (assisted < %d OR (assisted = %d AND milliseconds < %d))",
            [...$board, $assisted, $assisted, round($request['seconds'] * 1000)]
        ));
    }
    return new \WP_REST_Response($page, 200, ['Cache-Control' => 'no-store']);
}

// There is no nonce, since a cached page would hold a stale one, and no request acts for a user.
add_action('rest_api_init', fn () => register_rest_route('pastimes/v1', '/scores/(?P<post>\d+)', [
    [
        'methods' => 'POST',
        'callback' => __NAMESPACE__ . '\add_entry',
        'permission_callback' => '__return_true',
    ],
    [
        'methods' => 'GET',
        'callback' => __NAMESPACE__ . '\list_entries',
        'permission_callback' => '__return_true',
        'args' => [
            'game' => ['type' => 'string', 'required' => true],
            'deal' => ['type' => 'string', 'required' => true],
            'offset' => ['type' => 'integer', 'default' => 0, 'minimum' => 0],
            'seconds' => ['type' => 'number', 'minimum' => 0, 'maximum' => 4e6],
            'assisted' => ['type' => 'boolean'],
        ],
    ],
]));
