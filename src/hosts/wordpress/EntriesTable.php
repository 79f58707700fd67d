<?php

namespace Pastimes;

defined('ABSPATH') || exit;

/** The entries of all boards, newest first, after those that wait for an editor. */
final class EntriesTable extends \WP_List_Table
{
    private const PER_PAGE = 50;

    public function get_columns(): array
    {
        return [
            'cb' => '<input type="checkbox">',
            'name' => words('column.name'),
            'time' => words('column.time'),
            'game' => words('game'),
            'created' => words('column.date'),
            'state' => words('column.state'),
        ];
    }

    protected function get_bulk_actions(): array
    {
        return ['hide' => words('entries.hide'), 'show' => words('entries.show')];
    }

    public function prepare_items(): void
    {
        global $wpdb;
        $from = 'FROM ' . table('scores') . ' WHERE name LIKE %s';
        $name = '%' . $wpdb->esc_like(trim(wp_unslash(is_string($_GET['s'] ?? null) ? $_GET['s'] : ''))) . '%';
        $this->items = $wpdb->get_results($wpdb->prepare(
            "SELECT id, post_id, game, name, milliseconds, assisted, state, created $from
            ORDER BY state = 'waiting' DESC, id DESC LIMIT %d, %d",
            [$name, ($this->get_pagenum() - 1) * self::PER_PAGE, self::PER_PAGE]
        ));
        $total = (int) $wpdb->get_var($wpdb->prepare("SELECT COUNT(*) $from", $name));
        $this->set_pagination_args(['total_items' => $total, 'per_page' => self::PER_PAGE]);
        $this->_column_headers = [$this->get_columns(), [], [], 'name'];
    }

    protected function column_cb($entry): string
    {
        return sprintf('<input type="checkbox" name="entry[]" value="%d" aria-label="%s">', $entry->id, escape($entry->name));
    }

    protected function column_name(object $entry): string
    {
        $action = $entry->state === 'shown' ? 'hide' : 'show';
        $address = wp_nonce_url(admin_url("admin.php?page=pastimes-entries&action=$action&entry=$entry->id"), 'bulk-pastimes');
        $link = sprintf('<a href="%s">%s</a>', esc_url($address), words("entries.$action"));
        $name = sprintf($action === 'show' ? '<bdi>%s</bdi>' : '<b><bdi>%s</bdi></b>', escape($entry->name));
        return $name . $this->row_actions([$action => $link], true);
    }

    /** `row_actions` has added the button that opens a row on a narrow screen. */
    protected function handle_row_actions($entry, $column, $primary): string
    {
        return '';
    }

    protected function column_state(object $entry): string
    {
        $keys = ['hidden' => 'verdict.hidden', 'failed' => 'verdict.unproven', 'unread' => 'contest.checking'];
        return words($keys[$entry->state] ?? "state.$entry->state");
    }

    protected function column_time(object $entry): string
    {
        $time = sprintf('%d:%05.2f', intdiv($entry->milliseconds, 60000), intdiv($entry->milliseconds % 60000, 10) / 100);
        return $entry->assisted ? "$time · " . words('assisted') : $time;
    }

    protected function column_game(object $entry): string
    {
        return game_name($entry->game) . ' · ' . post_link($entry->post_id);
    }

    protected function column_created(object $entry): string
    {
        return esc_html(get_date_from_gmt($entry->created, 'Y-m-d H:i'));
    }
}
