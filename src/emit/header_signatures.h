// Function types spelled from the model, because libclang's spellings differ between versions.
#pragma once

#include <string>

#include "emit/text.h"
#include "model/schema.h"

namespace recs::gen::emit {

std::string signature_of(const model::schema& schema, const model::system& system);
std::string signature_of(const model::schema& schema, const model::condition& condition);
std::string signature_of(const model::schema& schema, const model::hook& hook);
std::string signature_of(const model::schema& schema, const model::load_hook& hook);
// What signature_of() needs declared for a system that reduces.
void write_signature_deducer(text& out, const model::schema& schema, const model::system& system);

}  // namespace recs::gen::emit
