<script setup lang="ts">
import { ref } from 'vue';
import 'pastimes/mine-field';
import type {} from 'pastimes/vue';

const rows = ref<number>();
const wins = ref<string[]>([]);
</script>

<template>
  <mine-field seed="a" :rows="rows" @game-win="(event) => wins.push(event.detail.game)" />
  <button id="resize" @click="rows = rows ? undefined : 12">Resize</button>
  <output>{{ wins.join() }}</output>
  <!-- @vue-expect-error a layout is text -->
  <mine-field v-if="rows === 0" :layout="[]" />
</template>
