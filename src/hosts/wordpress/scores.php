<?php

// The server of scores. It takes the time, the help and the deal from the record. An editor's browser plays its moves.

namespace Pastimes;

defined('ABSPATH') || exit;

const MOST_BYTES = 64000;
const MOST_ENTRIES_PER_PERIOD = 60;
const MOST_ENTRIES_PER_DAY = 20000;
const LONGEST_NAME = 40;
const LONGEST_EMAIL = 100;
const LONGEST_CONSENT = 4000;
const PAGE_SIZE = 25;
const GREATEST_OFFSET = 10000;
/** Controls, spaces, the fillers that draw nothing, and the signs that turn the text around. */
const BLANKS = '/[\p{Cc}\p{Z}\x{115f}\x{1160}\x{200b}\x{202a}-\x{202e}\x{2066}-\x{2069}\x{2800}\x{3164}\x{feff}\x{ffa0}]+/u';

/** Some page caches keep a REST answer whatever its headers say, and heed only this constant. */
function uncached($data, int $status = 200): \WP_REST_Response
{
    defined('DONOTCACHEPAGE') || define('DONOTCACHEPAGE', true);
    return new \WP_REST_Response($data, $status, ['Cache-Control' => 'no-store']);
}

function refusal(int $status, string $key, array $values = []): \WP_REST_Response
{
    // After these, the same win may yet be taken later, or with another name or address.
    $can_retry = in_array($key, ['name', 'email', 'rate', 'full', 'failed'], true);
    return uncached(['message' => message("refuse.$key", $values), 'canRetry' => $can_retry], $status);
}

/** Empty if nothing of it can be seen. Markup is kept as it is, since a name is only ever shown as text. */
function clean_name(string $given): string
{
    $name = (string) preg_replace([BLANKS, '/((?:\p{M}\p{Cf}*){2}\p{M})[\p{M}\p{Cf}]+/u'], [' ', '$1'], $given);
    return preg_match('/[\p{L}\p{N}\p{P}\p{S}]/u', $name) ? trim($name) : '';
}

/** The texts of an entry, each empty if it is missing or no text. */
function read_sent(array $given): array
{
    $text = fn (string $name): string => is_string($given[$name] ?? null) ? trim($given[$name]) : '';
    return [
        'name' => clean_name($text('name')),
        'formerName' => clean_name($text('formerName')),
        'reader' => strtolower($text('reader')),
        'record' => preg_replace('/\s/', '', $text('record')),
        'email' => strtolower($text('email')),
        'consent' => $text('consent'),
    ];
}

function refusal_of(array $sent): ?\WP_REST_Response
{
    ['name' => $name, 'email' => $email, 'consent' => $consent] = $sent;
    if ($name === '' || mb_strlen($name) > LONGEST_NAME) {
        return refusal(400, 'name', ['most' => LONGEST_NAME]);
    }
    if ($email !== '' && (!is_email($email) || strlen($email) > LONGEST_EMAIL)) {
        return refusal(400, 'email');
    }
    $unread = array_filter([
        'reader' => !preg_match('/^[\da-f]{32}$/', $sent['reader']),
        'record' => $sent['record'] === '',
        'consent' => $email !== '' && ($consent === '' || mb_strlen($consent) > LONGEST_CONSENT),
    ]);
    return $unread ? refusal(400, 'form', ['name' => key($unread)]) : null;
}

/** The place of a time, the number of entries, and how many of them it beats. `$board` is the post, the tag and the deal. */
function standing(array $board, int $assisted, int $milliseconds): array
{
    $row = $GLOBALS['wpdb']->get_row(sql(
        "SELECT COUNT(*) AS total, SUM((assisted, milliseconds) < (%d, %d)) AS better,
        SUM((assisted, milliseconds) > (%d, %d)) AS worse
        FROM {scores} WHERE post_id = %d AND game = %s AND deal = %s AND state = 'shown'",
        ...[$assisted, $milliseconds, $assisted, $milliseconds, ...$board]
    ));
    return ['place' => 1 + (int) $row->better, 'total' => (int) $row->total, 'beaten' => (int) $row->worse];
}

/** A reader's first win stands, and a later one changes only the name. */
function store_entry(array $board, array $sent, array $win): ?object
{
    global $wpdb;
    $own = 'FROM {scores} WHERE post_id = %d AND game = %s AND deal = %s AND reader LIKE %s';
    $migrated = migrated_reader($sent['record'], $sent['formerName'] ?: $sent['name']) . '%';
    $key = [...$board, $wpdb->get_var(sql("SELECT reader $own", ...[...$board, $migrated])) ?? $sent['reader']];
    $facts = [$win['milliseconds'], $win['assisted'], $win['is_too_fast'] ? 'waiting' : 'shown', current_time('mysql', true)];
    $is_stored = false !== $wpdb->query(sql(
        'INSERT INTO {scores} (post_id, game, deal, reader, milliseconds, assisted, state, created, record, name)
        VALUES (%d, %s, %s, %s, %d, %d, %s, %s, %s, %s) ON DUPLICATE KEY UPDATE name = VALUES(name)',
        ...[...$key, ...$facts, $sent['record'], $sent['name']]
    ));
    return $is_stored ? $wpdb->get_row(sql("SELECT id, state, assisted, milliseconds $own", ...$key)) : null;
}

function add_entry(\WP_REST_Request $request): \WP_REST_Response
{
    global $wpdb;
    if (strlen($request->get_body()) > MOST_BYTES) {
        return refusal(413, 'size');
    }
    $given = json_decode($request->get_body(), true);
    $sent = read_sent(is_array($given) ? $given : []);
    $refusal = is_array($given) ? refusal_of($sent) : refusal(400, 'form', ['name' => 'JSON']);
    if ($refusal) {
        return $refusal;
    }
    if (is_too_often('entry', MOST_ENTRIES_PER_PERIOD, $sent['reader'])) {
        return refusal(429, 'rate', ['minutes' => RATE_MINUTES]);
    }
    $win = read_record($sent['record']);
    if (!$win || !$win['is_won']) {
        return refusal(422, $win ? 'unwon' : 'damaged');
    }
    $id = (int) $request->get_url_params()['post'];
    if (!is_offered($id, $win['game'], $request['key'])) {
        return refusal(404, 'game');
    }
    $today = $wpdb->get_var(sql('SELECT COUNT(*) FROM {scores} WHERE post_id = %d AND created > %s', $id, days_ago(1)));
    if ($today >= MOST_ENTRIES_PER_DAY) {
        return refusal(429, 'full');
    }
    $board = [$id, $win['game'], $win['deal']];
    $entry = is_migrated() ? store_entry($board, $sent, $win) : null;
    if (!$entry) {
        return refusal(500, 'failed');
    }
    $contest = $sent['email'] === '' ? null : contest_named($id, $win['game'], (int) $request['contest']);
    $receipt = ['inDraw' => $contest && enter($contest, $entry, $sent['email'], $sent['consent'])];
    $unplaced = $entry->state === 'shown' ? [] : ['place' => null, 'beaten' => 0];
    return uncached($unplaced + standing($board, $entry->assisted, $entry->milliseconds) + $receipt, 201);
}

/** A post that is not published has an empty board, which is what its author should see in a preview. */
function list_entries(\WP_REST_Request $request): \WP_REST_Response
{
    ['game' => $tag, 'deal' => $deal, 'offset' => $offset] = $request->get_params();
    $id = (int) $request->get_url_params()['post'];
    $board = [$id, is_offered($id, $tag, $request['key']) ? $tag : '', $deal];
    $rows = $GLOBALS['wpdb']->get_results(sql(
        "SELECT name, milliseconds, assisted FROM {scores} WHERE post_id = %d AND game = %s AND deal = %s
        AND state = 'shown' ORDER BY assisted, milliseconds, id LIMIT %d, %d",
        ...[...$board, $offset, PAGE_SIZE]
    ));
    $entries = $places = [];
    foreach ($rows as $index => $row) {
        // The first row of a later page may share its place with rows of the page before.
        $is_continued = $index === 0 && $offset > 0;
        $place = $is_continued ? standing($board, $row->assisted, $row->milliseconds)['place'] : $offset + $index + 1;
        $entries[] = [
            'name' => $row->name,
            'seconds' => $row->milliseconds / 1000,
            'assisted' => (bool) $row->assisted,
            'place' => $places["$row->assisted $row->milliseconds"] ??= $place,
        ];
    }
    $standing = standing($board, (int) $request['assisted'], (int) round($request['seconds'] * 1000));
    $page = ['entries' => $entries, 'total' => $standing['total'], 'more' => $offset + count($rows) < $standing['total']];
    return uncached(isset($request['seconds']) ? $page + ['place' => $standing['place']] : $page);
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
            'offset' => ['type' => 'integer', 'default' => 0, 'minimum' => 0, 'maximum' => GREATEST_OFFSET],
            'seconds' => ['type' => 'number', 'minimum' => 0, 'maximum' => 4e6],
            'assisted' => ['type' => 'boolean'],
        ],
    ],
]));

// A site may close REST to visitors. Those who have seen a game can still reach its board, and be counted.
add_filter('rest_authentication_errors', function ($outcome) {
    $route = (string) ($GLOBALS['wp']->query_vars['rest_route'] ?? '');
    $is_for_readers = preg_match('~^/pastimes/v1/scores/(\d+)$~D', $route, $post)
        ? is_board_key((int) $post[1], $_GET['key'] ?? null)
        : preg_match('~^/pastimes/v1/counts/[a-z-]+/(start|win)$~D', $route);
    return is_wp_error($outcome) && $is_for_readers ? true : $outcome;
}, PHP_INT_MAX);
