<?php

namespace Pastimes;

defined('ABSPATH') || exit;

/** The entries of all boards, newest first. */
final class EntriesTable extends \WP_List_Table
{
    private const PER_PAGE = 50;

    public function get_columns(): array
    {
        return [
            'name' => words('column.name'),
            'time' => words('column.time'),
            'game' => words('game'),
            'created' => words('column.date'),
        ];
    }

    public function prepare_items(): void
    {
        global $wpdb;
        $from = 'FROM ' . table('entries') . ' WHERE name LIKE %s';
        $name = '%' . $wpdb->esc_like(trim(wp_unslash(is_string($_GET['s'] ?? null) ? $_GET['s'] : ''))) . '%';
        $this->items = $wpdb->get_results($wpdb->prepare(
            "SELECT id, post_id, game, name, milliseconds, assisted, hidden, created $from ORDER BY id DESC LIMIT %d, %d",
            [$name, ($this->get_pagenum() - 1) * self::PER_PAGE, self::PER_PAGE]
        ));
        $total = (int) $wpdb->get_var($wpdb->prepare("SELECT COUNT(*) $from", $name));
        $this->set_pagination_args(['total_items' => $total, 'per_page' => self::PER_PAGE]);
        $this->_column_headers = [$this->get_columns(), [], [], 'name'];
    }

    protected function column_name(object $entry): string
    {
        $query = ['action' => 'pastimes_hide', 'entry' => $entry->id, 'hidden' => (int) !$entry->hidden];
        $address = wp_nonce_url(add_query_arg($query, admin_url('admin-post.php')), "pastimes_hide_$entry->id");
        $link = sprintf('<a href="%s">%s</a>', esc_url($address), words($entry->hidden ? 'entries.show' : 'entries.hide'));
        $name = sprintf($entry->hidden ? '<del><bdi>%s</bdi></del>' : '<b><bdi>%s</bdi></b>', escape($entry->name));
        return $name . $this->row_actions(['hide' => $link], true);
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
