<?php

namespace Pastimes;

defined('ABSPATH') || exit;

/** The contests that are open or have entrants or a draw, newest first. */
final class ContestsTable extends \WP_List_Table
{
    public function get_columns(): array
    {
        return [
            'text' => words('setting.contest'),
            'game' => words('game'),
            'closes' => words('setting.last-day'),
            'state' => words('column.state'),
        ];
    }

    public function prepare_items(): void
    {
        $this->items = $GLOBALS['wpdb']->get_results(sql(
            "SELECT * FROM (SELECT id, post_id, game, consent, closes, zone, withdrawn, drawn,
            (SELECT COUNT(*) FROM {entrants} JOIN {scores} s ON s.id = entry_id
            WHERE contest_id = c.id AND state NOT IN ('hidden', 'failed')) AS entrants
            FROM {contests} c) counted WHERE entrants OR drawn IS NOT NULL OR NOT withdrawn ORDER BY id DESC"
        ));
        $this->_column_headers = [$this->get_columns(), [], [], 'text'];
    }

    public function no_items(): void
    {
        echo words('contest.none');
    }

    protected function column_text(object $contest): string
    {
        return sprintf(
            '<bdi style="overflow-wrap:anywhere">%s</bdi><p><a class="button" href="%s">%s</a></p>',
            escape($contest->consent),
            esc_url(admin_url("admin.php?page=pastimes-contests&contest=$contest->id")),
            words('contest.entries', ['count' => figure($contest->entrants)])
        );
    }

    protected function column_game(object $contest): string
    {
        return game_name($contest->game) . ' · ' . post_link($contest->post_id);
    }

    protected function column_closes(object $contest): string
    {
        return escape($contest->closes ?: '–');
    }

    protected function column_state(object $contest): string
    {
        return words('state.' . contest_state($contest));
    }
}
