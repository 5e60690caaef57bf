// Draws the things of a party and a hunt: snowballs, bonfires, gift boxes, ice patches and traces.
#pragma once

#include "client/render/actors/actor_renderer.h"

void snowball_add(ActorRenderer *renderer, Animator *animator);
void bonfire_add(ActorRenderer *renderer, const Animator *animator);
void gift_box_add(ActorRenderer *renderer, Animator *animator, const ViewEntity *box);
void ice_patch_add(ActorRenderer *renderer, Animator *animator, const ViewEntity *patch);
void trace_add(ActorRenderer *renderer, const ViewEntity *trace);
void comet_add(ActorRenderer *renderer, const ViewEntity *comet, const View *view);
