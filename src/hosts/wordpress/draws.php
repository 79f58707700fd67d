<?php

// The admin page of contests. Its script checks the records and draws, since PHP has no engine.

namespace Pastimes;

defined('ABSPATH') || exit;

const ENTRANTS_PER_PAGE = 200;

function find_contest(int $id): ?object
{
    return $GLOBALS['wpdb']->get_row(sql('SELECT * FROM {contests} WHERE id = %d', $id));
}

function list_entrants(\WP_REST_Request $request): \WP_REST_Response
{
    $entrants = $GLOBALS['wpdb']->get_results(sql(
        'SELECT e.id, entry_id AS entry, email, consent, e.created, name, record, state
        FROM {entrants} e JOIN {scores} s ON s.id = entry_id WHERE contest_id = %d AND e.id > %d ORDER BY e.id LIMIT %d',
        ...[$request['id'], $request['after'], ENTRANTS_PER_PAGE]
    ));
    return uncached(['entrants' => $entrants, 'winners' => json_decode(find_contest($request['id'])->winners ?? '[]')]);
}

/** The draw counts only if the browser has seen all `winners` so far, and all entrants up to the `last`. */
function mark_drawn(\WP_REST_Request $request): \WP_REST_Response
{
    $changed = $GLOBALS['wpdb']->query(sql(
        'UPDATE {contests} SET winners = %s, drawn = IFNULL(drawn, %s) WHERE id = %d AND winners = %s
        AND NOT EXISTS (SELECT 1 FROM {entrants} e JOIN {scores} s ON s.id = entry_id WHERE contest_id = %d AND e.id > %d)',
        wp_json_encode([...$request['winners'], $request['winner']]),
        ...[current_time('mysql', true), $request['id'], wp_json_encode($request['winners']), $request['id'], $request['last']]
    ));
    return $changed === false ? refusal(500, 'failed') : uncached(['isDrawn' => $changed > 0]);
}

function contest_page(object $contest): void
{
    enqueue_admin('contest', [
        'path' => "/pastimes/v1/contests/$contest->id",
        'postAddress' => ($contest->post_id ? get_permalink($contest->post_id) : '') ?: home_url('/'),
        'tag' => $contest->game,
        'games' => json_decode($contest->games, true),
    ]);
    printf('<h2>%s · %s</h2>', post_link($contest->post_id), game_name($contest->game));
    printf('<p><i>%s</i></p>', escape($contest->consent));
    if (contest_state($contest) === 'open') {
        echo '<div class="notice notice-warning inline" id="pastimes-open"><p>' . words('contest.open') . '</p></div>';
    }
    echo '<div id="pastimes-contest"></div>';
}

function contests_page(): void
{
    $contest = find_contest(absint($_GET['contest'] ?? 0));
    if ($contest) {
        contest_page($contest);
        return;
    }
    require_once __DIR__ . '/ContestsTable.php';
    $table = new ContestsTable();
    $table->prepare_items();
    $table->display();
}

add_action('rest_api_init', function (): void {
    $may = fn (): bool => current_user_can(ADMINISTER);
    $number = ['type' => 'integer', 'required' => true];
    register_rest_route('pastimes/v1', '/contests/(?P<id>\d+)', [
        [
            'methods' => 'GET',
            'callback' => __NAMESPACE__ . '\list_entrants',
            'permission_callback' => $may,
            'args' => ['after' => ['type' => 'integer', 'default' => 0]],
        ],
        [
            'methods' => 'POST',
            'callback' => __NAMESPACE__ . '\mark_drawn',
            'permission_callback' => $may,
            'args' => ['winner' => $number, 'last' => $number, 'winners' => IDS],
        ],
    ]);
});
