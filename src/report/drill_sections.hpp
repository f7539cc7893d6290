#pragma once

#include <string>

#include "report/drill_facts.hpp"
#include "report/drill_plans.hpp"

// The sections of a training record, as markup without their headings. One with nothing to say is empty.
namespace muster {

std::string record_section(const DrillFacts& drill);
std::string headcount_section(const DrillFacts& drill);
std::string fire_section(const DrillFacts& drill);
std::string street_section(const DrillFacts& drill);
std::string timeline_section(const DrillFacts& drill);
std::string objective_title(const std::string& objective);  // plain text
std::string trainee_section(const DrillFacts& drill, DrillPlans& plans);
std::string actions_section(const DrillFacts& drill);
std::string signature_section(const DrillFacts& drill);

std::string date_text(const DrillLog& log);  // when it took place

}  // namespace muster
